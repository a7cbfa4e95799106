"""Who may work on an event, and how they sign in."""
