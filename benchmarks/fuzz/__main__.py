"""Send bad input to every form, file reader and the rule loader, and count the server errors.

python -m benchmarks.fuzz [--inputs 10000] [--seed 1] [--postgres URL_OF_A_SCRATCH_DATABASE]
"""

import argparse
import faulthandler
import logging
import os
import random
import sys
import tempfile
from itertools import cycle

import django

# Each visit is to a new event, and sends this many of each kind of input.
FORMS, FILES, RULE_FILES = 60, 25, 15


def load_spoilt_rules(visitor) -> None:
    """Rules that load must also serve: for describing, and for checking a sheet."""
    from benchmarks.fuzz.spoiling import spoil_file
    from rules.describe import describe_rules
    from rules.files import RuleError, read_rules
    from scoring.checker import check_sheet
    from scoring.sheet import Entry, Sheet

    content = spoil_file(visitor.event.rule_file.encode(), visitor.rng)
    try:
        rules = read_rules(content)
        describe_rules(rules)
        boxes = dict.fromkeys(rules.lines, 1) | {"cards_played": 600, "written_total": 2000}
        check_sheet(rules, Sheet(("1", "2"), (Entry(1, "1", boxes),)))
    except RuleError:
        pass
    except Exception:
        visitor.note_fault("rule file", content)


def fuzz(inputs: int, seed: int) -> int:
    from benchmarks.fuzz.scenes import STAGES, set_scene
    from benchmarks.fuzz.visitor import Visitor
    from events.models import Event
    from events.services.system.database import prepare_database

    prepare_database()
    logging.disable()
    visitor, stages = Visitor(random.Random(seed)), cycle(STAGES)
    visits = max(1, inputs // (FORMS + FILES + RULE_FILES))
    for _ in range(visits):
        faulthandler.dump_traceback_later(600, exit=True)  # a true hang says where it is
        stage = next(stages)
        visitor.arrive(set_scene(stage, visitor.rng))
        for _ in range(RULE_FILES):
            load_spoilt_rules(visitor)
        for with_file in visitor.rng.sample([True] * FILES + [False] * FORMS, FILES + FORMS):
            visitor.fill_in_a_form(with_file=with_file)
            if not Event.objects.filter(slug=visitor.event.slug).exists():  # deleted, or restored
                visitor.arrive(set_scene(stage, visitor.rng))
        visitor.look_around()

    for where, cause in visitor.faults.items():
        print(f"{cause}\n{where}")
    print(", ".join(f"{route} {count}" for route, count in sorted(visitor.sent.items())))
    print(
        f"{visits * FORMS:,} forms and {visitor.files:,} uploads to {len(visitor.sent)} routes, "
        f"and {visits * RULE_FILES:,} rule files: {len(visitor.faults)} faults. "
        f"The slowest answer took {visitor.slowest:.1f} s of CPU."
    )
    return len(visitor.faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgres", default="", metavar="URL")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name.startswith("HANDFOOT_")]:
            del os.environ[name]
        os.environ |= {
            "DJANGO_SETTINGS_MODULE": "handfoot.settings",
            "HANDFOOT_DATA_DIR": f"{folder}/data",
            "HANDFOOT_DATABASE_URL": options.postgres,
        }
        django.setup()
        sys.exit(bool(fuzz(options.inputs, options.seed)))


if __name__ == "__main__":
    main()
