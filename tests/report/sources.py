"""What the source of the product says it can put in a log."""

import ast
import re
from pathlib import Path

import affray

ROOT = Path(affray.__file__).parent
RULE_ID = re.compile(r"[a-z]+\.[a-z]+(-[a-z]+)*")


def nodes(*packages):
    for package in packages:
        for file in (ROOT / package).rglob("*.py"):
            yield from ast.walk(ast.parse(file.read_text(encoding="utf-8")))


def strings_in(node):
    """Not those that only decide a conditional."""
    if isinstance(node, ast.IfExp):
        return strings_in(node.body) | strings_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def passed_as(parameter, everything, beside=None):
    """The strings given for that parameter, to any function that has it, and the parameter `beside` too."""
    slots = {}
    for node in everything:
        if isinstance(node, ast.FunctionDef):
            names = [argument.arg for argument in node.args.args if argument.arg != "self"]
            if {parameter, beside or parameter} <= set(names):
                slots[node.name] = names.index(parameter)
    found = set()
    for node in everything:
        if isinstance(node, ast.Call):
            slot = slots.get(getattr(node.func, "attr", None) or getattr(node.func, "id", None))
            if slot is not None and slot < len(node.args):
                found |= strings_in(node.args[slot])
    return found


def event_kinds():
    return passed_as("kind", list(nodes("engine", "table")), beside="rule")


def rolled_kinds():
    return passed_as("kind", list(nodes("engine", "table")), beside="roller")


def rule_ids():
    everything = list(nodes("engine", "encounter"))
    dotted = {text for node in everything for text in strings_in(node) if RULE_ID.fullmatch(text)}
    return {id for id in dotted if not id.endswith(".toml")} | passed_as("rule", everything)
