"""A draw's faults, least first. Any amount of one costs less than one of the next.

Below them all, at 1 each, are opponents from tonight and partners from earlier nights.
"""

STEP = 10**8

OFF_THE_LADDER = STEP  # not where winning or losing should have led
SEASON_TURN = OFF_THE_LADDER * STEP  # an odd turn for someone over their share of the season's
LATE_TURN = SEASON_TURN * STEP  # an odd turn for someone who missed a game tonight
ODD_TABLE_AGAIN = LATE_TURN * STEP
PARTNER_TWICE_RUNNING = ODD_TABLE_AGAIN * STEP
CORNERED = PARTNER_TWICE_RUNNING * STEP  # partners that will force a repeat in a later game
PARTNER_AGAIN = CORNERED * STEP
TURN_AGAIN = PARTNER_AGAIN * STEP  # sitting out, or playing as a single, before others have
OFF_FIXED_TABLE = TURN_AGAIN * STEP
