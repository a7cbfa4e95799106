class Unreadable(Exception):
    """A file or a picture cannot be used. The message says why, and what to do."""
