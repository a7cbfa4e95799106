"""Errors that the user can put right, as distinct from bugs."""


class Refusal(Exception):
    """Nothing was changed. The message names the cause and the next step."""
