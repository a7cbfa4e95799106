"""Club nights: people who get a new partner each game."""
