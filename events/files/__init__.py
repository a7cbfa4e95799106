"""Files to plain values and back. Nothing here reads or changes the database."""
