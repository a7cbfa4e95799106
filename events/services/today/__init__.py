"""Where an event's day stands, and which game is on."""
