"""Where one stat block ends, and prose or the next block begins."""

import re

from affray.importers.labels import ABILITIES, CORE, LISTS, SCENERY
from affray.importers.phrases import masked
from affray.importers.spotting import Label

LONGEST_LAST_WORDS = 100
BLANK_LINE = re.compile(r"\n[ \t]{0,80}\n")
SENTENCE_END = r"(?<!\bvs)(?<!\bft)(?<!\bNo)(?<!\bSt)(?<!\bp)[.!?]\"? +(?=[A-Z\d\"])"
# A line that ends on one of these, or is followed by a small letter or a figure, was wrapped.
LINE_END = r"(?<![,;/+(&-])(?<!\bor)(?<!\band)(?<!\bto)(?<!\bof)(?<!\bby)\n(?![a-z\d(\[+/\"' \t-])"
BREAK = re.compile(rf"{BLANK_LINE.pattern}|{SENTENCE_END}|{LINE_END}|(?<=\.)\n")
# The next block's heading, where it follows on the same line.
LAST_WORDS = re.compile(r";[^;]*$|(?<=[\d\0\"'])[ ,]+(?:\d+ )?[^\W\d][^\d]*$")


def is_mention(label: Label, gap: str) -> bool:
    """A figure inside a special attack's description: "SA tail sweep, damage 2-8"."""
    return label.text.islower() and label.field != "hp" and not label.colon and not gap.rstrip().endswith(";")


def begins_block(label: Label, gap: str, previous: Label, *, repeated: bool) -> bool:
    value = gap.strip(" \t\n|")
    broken = BREAK.search(masked(value))
    if repeated:
        on_new_line = "\n" in gap or bool(broken)
        if label.field in ("ac", "hd", "hp") and value.endswith((":", "(")):
            return True
        if label.field in CORE or label.field in SCENERY or label.field == "name":
            return on_new_line and (label.at_boundary or label.field == "ac") and not value.endswith(";")
        return bool(broken) and label.starts_line and label.field in (*ABILITIES, "size", "appearing")
    if label.field in CORE and value.endswith((":", "(")) and ("\n" in value or broken or value.endswith("(")):
        return True
    if not broken or value.endswith(";"):
        return False
    if BLANK_LINE.search(value):
        return True
    return not label.starts_line and previous.field not in LISTS | set(ABILITIES) and not is_wrapped(value)


def is_wrapped(value: str) -> bool:
    """Whether a line that runs on into a capital does so inside a list of figures."""
    return ";" in value.rpartition("\n")[2] and not re.search(SENTENCE_END, value)


def value_length(value: str, field: str, next_block: bool) -> int:
    """Where a block's last value gives way to prose, or to the next block's heading."""
    skipped = len(value) - len(value.lstrip())
    words = masked(value).rstrip(" \t\n|")
    end = len(words)
    if next_block and (last_line := words.rfind("\n")) > skipped:
        end = last_line if not words.endswith(".") else end
    elif next_block and (heading := LAST_WORDS.search(words[-LONGEST_LAST_WORDS:])):
        end -= len(heading[0])
    is_list = field == "spells" or re.match(r"\n\w+:", value)
    broken = (BLANK_LINE if is_list else BREAK).search(words, skipped)
    return min(end, broken.start()) if broken else end
