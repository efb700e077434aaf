"""The strikes in a line of attacks or damage: "2 claws (1d3), bite (1d6)", "1-4(x2)/1-10 + poison"."""

import re
from dataclasses import dataclass
from itertools import pairwise

from affray.importers.dice import ROLL, Dice, dice_of, fixed
from affray.importers.phrases import asides, first_and_rest, masked, split, tidy, without_asides

BETWEEN_STRIKES = r"/(?!(?:foot|round|rd|level|day|turn)\b)|,|&| and "
TIMES_BEFORE = re.compile(r"(\d{1,2})(?: ?x ?| (?=[A-Za-z(]))(?!to \d|points?\b|pts?\b|hp\b|each\b)")
TIMES_AFTER = re.compile(r"\(? ?(?<![A-Za-z])x ?(\d{1,2})\b ?\)?")
DURATION = re.compile(r" ?(?:rounds?|rds?|turns?|hours?|days?|segments?|minutes?|levels?)\b", re.IGNORECASE)
RIDER = r" ?\+ ?(?=[A-Za-z]|\d+(?:d\d| ?- ?\d|/[a-z]| per ))| plus | and (?=\d)|,"
EFFECT = re.compile(r"poison|venom|paraly|petrif|disease|drain|special|varie|variable|save\b|see ", re.IGNORECASE)
NAMES = r"(?P<names>[a-z]{3,12}(?:[/,] ?[a-z]{3,12}){1,7})"
FIGURES = r"(?P<figures>[\dd+-]{1,10}(?:/[\dd+-]{1,10}){1,7})"
NAMES_THEN_FIGURES = re.compile(rf"{NAMES}:? \(?{FIGURES}\)?", re.IGNORECASE)
FIGURES_THEN_NAMES = re.compile(rf"{FIGURES} \(?{NAMES}\)?", re.IGNORECASE)
FILLER = re.compile(
    r"\b(?:each|has|have|D|by|with|per \w+|for|damage|dmg|points?|pts?|hp|of(?= ?$)|att(?:acks?)?|types?"
    r"|piercing|slashing|bludgeoning|crushing|blunt|see \w+|strength|str|skill|bonus)\b",
    re.IGNORECASE,
)


@dataclass
class Strike:
    text: str
    name: str = ""
    dice: Dice | None = None
    times: int = 1
    rider: str = ""
    """What comes with the damage: "poison", "1d6 fire"."""
    remark: str = ""


def strikes_in(text: str, *, figure_is_damage: bool) -> list[Strike]:
    """A bare figure is damage in a line of damage, and a number of attacks in a line of attacks."""
    strikes: list[Strike] = []
    text = names_beside_figures(text)
    for phrase in filter(None, split(text, BETWEEN_STRIKES)):
        strike = strike_in(phrase, figure_is_damage)
        if strikes and strikes[-1].dice and not strike.dice and EFFECT.search(without_asides(phrase)):
            strikes[-1].rider = tidy(f"{strikes[-1].rider}, {phrase}")
        else:
            strikes.append(strike)
    # "1-6/1-6 (short bow)"
    for strike, neighbour in (*pairwise(strikes), *((b, a) for a, b in pairwise(strikes) if "&" in text)):
        if not strike.name and strike.dice and strike.dice == neighbour.dice:
            strike.name = neighbour.name
    return strikes


def names_beside_figures(text: str) -> str:
    """As in "claw/claw/bite 1d4/1d4/1d8" and "1d4/1d4/1d8 (claw/claw/bite)", with each name put to its figure."""
    match = NAMES_THEN_FIGURES.fullmatch(text) or FIGURES_THEN_NAMES.fullmatch(text)
    names, figures = (re.split("[/,]", match["names"]), match["figures"].split("/")) if match else ([], [""])
    if len(names) != len(figures):
        return text
    return "/".join(f"{figure} ({name.strip()})" for name, figure in zip(names, figures, strict=True))


def strike_in(phrase: str, figure_is_damage: bool) -> Strike:
    strike = Strike(phrase)
    main, strike.rider = first_and_rest(phrase, RIDER)
    times = TIMES_AFTER.search(main)
    if times and not re.match(r" ?d\d|\s?-\d", main[times.end() :]) and not TIMES_BEFORE.match(main):
        strike.times, main = int(times[1]), tidy(f"{main[: times.start()]} {main[times.end() :]}")
    times = TIMES_BEFORE.match(main)
    if times and (not figure_is_damage or damage_roll(main[times.end() :])) and not ROLL.match(main):
        strike.times, main = int(times[1]), main[times.end() :]
    outside, inside = without_asides(main), asides(main)
    if roll := damage_roll(outside):
        strike.dice, outside = dice_of(roll), outside.replace(roll[0], " ", 1)
    elif point := bare_damage(outside, figure_is_damage):
        strike.dice, outside = fixed(int(point[1])), outside[: point.start()] + outside[point.end() :]
    elif outside.isdecimal() and len(outside) < 4:
        strike.times, outside = int(outside), ""
    for aside in inside:
        outside = read_aside(strike, aside, outside)
    strike.name = name_in(strike, outside)
    return strike


def damage_roll(text: str) -> re.Match[str] | None:
    return next((roll for roll in ROLL.finditer(text) if not DURATION.match(text, roll.end())), None)


def bare_damage(text: str, figure_is_damage: bool) -> re.Match[str] | None:
    leading = re.match(r"(\d{1,3})(?:\.0)?(?![\d%'\"./-]|d\d)", text) if figure_is_damage else None
    return leading or re.search(r"(?<=[a-z] )(\d{1,2})(?: (?:points?|hp|damage))?$", text)


def read_aside(strike: Strike, aside: str, name: str) -> str:
    """Brackets hold the damage, the same damage as dice, the weapon, or a remark. Gives the name so far."""
    first, other = first_and_rest(aside, r" or ")
    main, rider = first_and_rest(first, RIDER)
    roll = damage_roll(main)
    dice = dice_of(roll) if roll else fixed(int(main)) if re.fullmatch(r"\d{1,2}", main) else None
    if dice and not strike.dice:
        strike.dice, strike.rider = dice, tidy(f"{rider}, {strike.rider}")
        strike.remark = "" if other.startswith("by weapon") else other and f"or {other}"
        return f"{name} {main.replace(roll[0], '') if roll else ''}"
    if dice and strike.dice and (dice.low, dice.high) == (strike.dice.low, strike.dice.high) and not rider:
        strike.dice = dice
    elif EFFECT.match(aside):
        strike.rider = tidy(f"{strike.rider}, {aside}")
    elif re.search(r"\d", re.sub(r"[a-z] ?\+ ?\d\b|\+\d [a-z]", "", masked(main))) or not main:
        strike.remark = aside
    else:
        strike.remark = tidy(aside.removeprefix(main)) if re.search(r"\d", rider) or EFFECT.search(rider) else ""
        return main if re.fullmatch(r"(?i)\W*(?:(?:by )?weapons?(?: types?)?)?\W*", name) else name
    return name


def name_in(strike: Strike, words: str) -> str:
    name = tidy(FILLER.sub(" ", words)).strip(" -@")
    if len(name.split()) > 4 or EFFECT.search(name) or re.search(r"(?<![+\d])(?<!\+ )\d", name):
        strike.rider = tidy(f"{tidy(words)}, {strike.rider}")
        return ""
    return name if re.search(r"[^\W\d]", name) else ""
