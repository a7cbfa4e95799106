"""Every change to an event, and what is derived from it. One call is one transaction."""
