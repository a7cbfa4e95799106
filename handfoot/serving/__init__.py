"""The laptop's server: its sockets, its worker, and the backups that it takes as it runs."""
