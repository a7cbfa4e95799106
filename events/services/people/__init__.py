"""People, who are stored once and play in many events."""
