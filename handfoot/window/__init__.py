"""A small window that runs the server, in place of a console."""
