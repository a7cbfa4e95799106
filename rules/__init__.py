"""Rule sets as data, and what they allow in play. Pure Python."""

from rules.files import RuleError, load_rules
from rules.schema import RuleSet

__all__ = ["RuleError", "RuleSet", "load_rules"]
