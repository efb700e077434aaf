"""The name and number in the words before a block: "Gnolls (4):", "... guarded by two ogres (", "3. 1-4 Rats,"."""

import re

from affray.importers.classes import find_class, find_race, is_trade, only_calling, set_calling, without_people
from affray.importers.dice import find_dice
from affray.importers.draft import Draft
from affray.importers.hit_points import listed_points
from affray.importers.phrases import TRIMMED, asides, is_nothing, masked, split, tidy, without_asides

NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(NUMBER_WORDS.split(), 1)} | {
    "thirty": 30, "forty": 40, "fifty": 50, "a pair of": 2, "a couple of": 2, "a trio of": 3, "a dozen": 12,
    "half a dozen": 6, "two dozen": 24, "a score of": 20,
}  # fmt: skip
TENS = r"(?:twenty|thirty|forty|fifty)[- ](?:one|two|three|four|five|six|seven|eight|nine)"
FIGURES = r"\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,4}(?: ?- ?\d{1,4})?"
AMOUNT = rf"{FIGURES}|{TENS}|{'|'.join(sorted(NUMBERS, key=len, reverse=True))}"
MEASURE = r"(?:feet|foot|ft|yards?|inch|rounds?|turns?|hours?|days?|years?|[gscep]p|hd|hp|level|in|of (?!the)|and|or)\b"
COUNTED = re.compile(rf"(?<![\w/+#'-])({AMOUNT})(?: ?x)? (?!{MEASURE})(?=[^\W\d])", re.IGNORECASE)
COUNT_ALONE = re.compile(rf"(?:x ?)?({AMOUNT})(?: ?x| total| in all| each)?", re.IGNORECASE)
ARTICLE = re.compile(r"\b(?:an?|the|this|these|those|some|several|his|her|their|its) ", re.IGNORECASE)
# Words that go on from a name to say where it is or what it does.
GOES_ON = re.compile(
    r" (?:in|on|at|with|who|which|that|from|near|behind|inside|here|is|are|was|were|will|has|have|armed|wearing"
    r"|(?:attack|wait|lurk|live|stand|sit|sleep|hide|lair|guard|patrol|nest)"
    r"(?:s|ing)?(?= (?:the|a|an|here|in|on|at)\b))\b"
)
BRINGS_IN = re.compile(r"(?:\b(?:and|led by|plus|serve|guard)|,) $")
PLACES = re.compile(r"\b(?:in|on|at|of|near|under|behind|from|into) $")
PLURAL = re.compile(r"(?:\S+ ){0,3}?\S+(?:[^su']s|men|folk)\b")
CAPITALS = re.compile(r"\b(?![IVX]+\b)[^\W\d]+(?:'S)?")
SENTENCE = r"(?<!\bSt)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSgt)(?<!\bLt)(?<!\bCapt)[.!?]\"? +"
KEY_NUMBER = re.compile(r"^(?:[A-Za-z]?\d{1,3}[a-z]?|[A-Za-z])[.):] +|^\d{1,3}(?:-\d{1,3})?(?:\t|  +)(?=\d)")
LONGEST_NAME = 6


def read_heading(draft: Draft, heading: str) -> None:
    words = last_words(heading)
    if not without_asides(words) and asides(words) and not re.search(r"\d", words):
        words = asides(words)[0]
    for aside in asides(words):
        read_aside(draft, aside)
    words = without_asides(words)
    name, *rest = split(words, r"[,;]| - |: ")
    phrases = [phrase for phrase in rest if not read_calling(draft, phrase)]
    is_long = len(words.split()) > LONGEST_NAME + 3 * (len(rest) - len(phrases))
    if (is_long and not is_title(words)) or re.match(r"(?:and|with|plus|led by|while|but|who|which) ", words):
        name = name_in_prose(draft, " ".join((name, *phrases)) if len(phrases) < len(rest) else words)
    else:
        name = name_in_title(draft, words, name, phrases)
    if calling := find_class(name):
        set_calling(draft, calling)
        if without_people(name.replace(calling.text, "")):
            name = name.replace(calling.text, "")
    if "class" in draft.member and (race := find_race(name)):
        draft.member.setdefault("race", race)
    set_name(draft, name)


def last_words(heading: str) -> str:
    """The line or sentence that names the creature."""
    text = heading.rstrip(TRIMMED + "(-[")
    if "(" in masked(text)[-80:]:
        text += ")"
    *lines, words = [line.strip(" \t|") for line in text.split("\n")]
    in_brackets, on_own_line = heading.rstrip().endswith("("), heading.rstrip(" \t").endswith("\n")
    if (
        on_own_line
        and (heading.rstrip().endswith(".") or len(words.split()) > LONGEST_NAME)
        and ":" not in heading[-5:]
    ):
        # A title may have a description under it.
        titles = [line for line in lines if 0 < len(line.split()) <= LONGEST_NAME and line[-1] not in ".,"]
        words = titles[-1] if titles and not COUNTED.search(split(words, SENTENCE)[-1]) else words
    while lines and lines[-1] and (words.startswith("(") or (in_brackets and is_wrapped(lines[-1]))):
        words = f"{lines.pop()} {words}"
    words = KEY_NUMBER.sub("", words)
    if dashed := re.match(r"([A-Z][^.:(]{1,40}?) - (?=[^\d].*\.|(?i:room|area))", words):
        return dashed[1]
    return KEY_NUMBER.sub("", split(words, SENTENCE)[-1])


def is_wrapped(line: str) -> bool:
    return len(line.split()) > LONGEST_NAME - 2 and line[-1].isalnum() and not is_title(line)


def is_title(words: str) -> bool:
    return not re.search(r"\b(?!of\b|the\b|and\b)[a-z]{2}", words)


def read_aside(draft: Draft, aside: str) -> None:
    if read_calling(draft, aside):
        return
    for phrase in split(aside, r"[,;]"):
        if count := COUNT_ALONE.fullmatch(phrase) or re.fullmatch(rf"(\d{{1,3}}) (?!{MEASURE})[a-z]+s", phrase):
            read_count(draft, count[1])
        elif not read_calling(draft, phrase):
            if hp := re.fullmatch(r"(?i)(?:hp:? ?(\d+)|(\d+) ?hp)(?: each)?", phrase):
                draft.fields.setdefault("hp", hp[1] or hp[2])
            else:
                draft.loose.append(phrase)


def read_calling(draft: Draft, phrase: str) -> bool:
    """Take the class, level and race from a phrase that holds nothing else."""
    titled = re.fullmatch(r"[A-Za-z -]{1,20} \(([^()]{2,30}?)s?\)", phrase)
    calling, race = only_calling(titled[1] if titled else phrase), find_race(phrase)
    if not calling and (not race or without_people(phrase)):
        return False
    if calling:
        set_calling(draft, calling)
    if race:
        draft.member.setdefault("race", race)
    return True


def name_in_title(draft: Draft, words: str, name: str, phrases: list[str]) -> str:
    """A second phrase is part of the name ("Bear, Brown"), unless the first introduces it ("Encounter: 3 orcs")."""
    if phrases and is_trade(phrases[-1]) and "level" in draft.fields:
        draft.fields.setdefault("class", phrases.pop())
    if phrases and (COUNTED.match(phrases[-1]) or f": {phrases[-1]}" in words):
        name, phrases = phrases[-1], []
    if "class" in draft.member and phrases:
        draft.loose.extend(phrases)
        phrases = []
    if phrases and (count := COUNT_ALONE.fullmatch(phrases[-1])):
        read_count(draft, count[1])
        phrases.pop()
    name = ", ".join((name, *filter(None, phrases)))
    if times := re.search(r" x ?(\d{1,4})$", name):
        read_count(draft, times[1])
        return name[: times.start()]
    if "count" in draft.member and not COUNTED.match(name):
        return name
    is_sentence = GOES_ON.search(name) or ARTICLE.match(name) or (COUNTED.search(name) and not is_title(name))
    return name_in_prose(draft, name) if COUNTED.match(name) or (is_sentence and not is_title(name)) else name


def name_in_prose(draft: Draft, words: str) -> str:
    """What follows the last number, or an article that brings in someone else, up to where the sentence goes on."""
    counted = [*COUNTED.finditer(words)][-1:]
    start = counted[0].end() if counted else 0
    articles = [
        each for each in ARTICLE.finditer(words, start) if not counted or BRINGS_IN.search(words[: each.start()])
    ]
    if articles:
        subjects = [each for each in articles if not PLACES.search(words[: each.start()])]
        rest = words[(subjects or articles)[-1].end() :]
    else:
        rest = words[start:].removeprefix("of the ")
        if counted:
            read_count(draft, counted[0][1])
    name = GOES_ON.split(rest, 1)[0]
    if (
        counted
        and not articles
        and (plural := PLURAL.match(name))
        and not name[plural.end() :].startswith((" of", ","))
    ):
        name = plural[0] if len(name.split()) > 3 else name
    if len(name.split()) > LONGEST_NAME:
        name = " ".join(name.split()[-2:])
    if len(rest.split()) - len(name.split()) > 3 and not counted:
        draft.warn("its name and number are not clear from the words before it")
    return name


def set_name(draft: Draft, name: str) -> None:
    name = tidy(name.strip(TRIMMED + '-"[]()'))
    if re.search(r"[^\W\d]", name) and not re.fullmatch(r"(?i)[12]e|stats?|statistics", name):
        draft.member["name"] = (
            CAPITALS.sub(lambda word: word[0].capitalize(), name)
            if name.partition(",")[0].isupper()
            else name[0].upper() + name[1:]
        )


def read_count(draft: Draft, amount: str) -> None:
    words = amount.lower()
    if is_nothing(words):
        return
    if re.fullmatch(r"0*[1-9]\d{0,3}(?:\.0)?", words):
        draft.member["count"] = int(float(words))
    elif words in NUMBERS or re.fullmatch(TENS, words):
        draft.member["count"] = NUMBERS.get(words) or sum(NUMBERS[word] for word in re.split("[- ]", words))
    elif re.fullmatch(FIGURES, words) and (dice := find_dice(words)):
        listed = len(listed_points(draft.fields.get("hp", ""))[0])
        draft.member["count"] = listed if 1 < listed <= dice.high else max(1, dice.average)
        draft.assume("number", amount, f"is not fixed; {draft.member['count']} is used")
    else:
        draft.assume("number", amount, "cannot be read; one is imported")
