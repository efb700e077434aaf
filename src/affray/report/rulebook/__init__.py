"""Every rule, with its numbers in both editions, its rulings and its options."""

from affray.report.rulebook.lookup import rule, rules

__all__ = ["rule", "rules"]
