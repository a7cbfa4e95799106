"""Creating, copying and setting up an event, and practice events."""
