"""What the services of every area share."""
