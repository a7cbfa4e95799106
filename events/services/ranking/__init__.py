"""From the sheets that count, and the rulings, to standings and medals."""
