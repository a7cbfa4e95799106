"""A few days in any order. `python -m benchmarks.messy_days` plays thousands."""

from hypothesis import HealthCheck, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.messy_days.machine import MessyDay

STEPS_A_DAY = 25


def test_no_order_of_steps_gives_a_wrong_medal_a_lost_sheet_or_an_untrue_screen(db):
    few = settings(
        max_examples=15, stateful_step_count=STEPS_A_DAY, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(MessyDay, settings=few)
    assert all(MessyDay.happened[step] for step in ("moves", "no-shows", "finalisations"))
