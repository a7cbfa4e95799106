"""The database and the disk as a whole: readiness, backups, restoring and health."""
