"""The paper scoresheet, and reading a picture of one. Importing this loads no image library."""
