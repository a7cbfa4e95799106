from handfoot.cli import main

main()
