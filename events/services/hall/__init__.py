"""What the players' phones and the TV show beside the standings."""
