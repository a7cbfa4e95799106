"""Play many messy days against the tests' model: python -m benchmarks.messy_days --days 2000"""

import argparse
import os
import time

import django
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shrink", action="store_true", help="shorten a day that fails")
    options = parser.parse_args()

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from events.services.system.database import prepare_database
    from tests.messy_days.machine import MessyDay
    from tests.messy_days.test_messy_days import STEPS_A_DAY

    prepare_database()
    many = settings(
        max_examples=options.days,
        stateful_step_count=STEPS_A_DAY,
        phases=[Phase.generate, *[Phase.shrink] * options.shrink],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
        deadline=None,
        database=None,
    )
    began = time.process_time()
    try:
        run_state_machine_as_test(seed(options.seed)(MessyDay), settings=many)
    finally:
        for what, count in sorted(MessyDay.happened.items()):
            print(f"{count:>8,}  {what}")
        print(f"{time.process_time() - began:>8,.0f}  seconds of CPU")


if __name__ == "__main__":
    main()
