"""Taking backups of the embedded database, and restoring them."""
