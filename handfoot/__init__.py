"""The program around the app: settings, URLs, the command line and the local server."""
