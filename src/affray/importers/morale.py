"""Morale's three scales, matched by the chance of standing firm."""

import re
from itertools import product

from affray.importers.draft import Draft
from affray.importers.figures import is_basic
from affray.importers.phrases import first_and_rest

RATINGS = {
    "unreliable": 3, "unsteady": 6, "average": 9, "very steady": 13, "steady": 11, "elite": 13, "champion": 15,
    "fanatic": 17, "fearless": 19,
}  # fmt: skip
BASIC_DIE, SECOND_EDITION_DIE = 6, 10


def chance_on_two_dice(rating: int, sides: int) -> int:
    faces = range(1, sides + 1)
    return round(100 * sum(first + second <= rating for first, second in product(faces, faces)) / sides**2)


BASIC = {rating: chance_on_two_dice(rating, BASIC_DIE) for rating in range(13)}
SECOND_EDITION = {rating: chance_on_two_dice(rating, SECOND_EDITION_DIE) for rating in range(21)}


def read_morale(draft: Draft, value: str) -> None:
    stated, rest = first_and_rest(value, r";|,(?! ?\d)")
    draft.loose.append(rest)
    figures = re.search(r"(?<![\d+-])(\d{1,3})(?: ?- ?(\d{1,3}))?(?!\d)( ?%)?", stated)
    word = re.search("|".join(RATINGS), stated.lower())
    if figures and int(figures[1]) > 1:
        rating = (int(figures[1]) + int(figures[2] or figures[1])) // 2
    elif word:
        rating = RATINGS[word[0]]
    else:
        draft.assume("morale", stated, "cannot be read; the usual figure will be used")
        return
    if figures and re.search(r"\d", stated[figures.end() :].removeprefix(".0")):
        draft.assume("morale", stated, "is not one figure; the first is used")
    if rating > 20 or (figures and figures[3]):
        set_morale(draft, f"{rating}%", rating, "1e")
    elif rating <= 12 and not word and is_basic(draft):
        set_morale(draft, f"{rating} on 2d6", BASIC[rating], "basic")
    else:
        if rating <= 12 and not word and "thac0" not in draft.fields:
            draft.warn(f"morale {rating} could be on 2d6; it is taken to be on 2e's 2d10")
        set_morale(draft, f"{rating} on 2d10", SECOND_EDITION[rating], "2e", rating)


def set_morale(draft: Draft, stated: str, chance: int, scale: str, rating: int = 0) -> None:
    """With no edition to go by, a percentage stays one and the rest take 2e's scale."""
    edition = draft.edition or ("1e" if scale == "1e" else "2e")
    if edition == "1e":
        morale, written = chance, f"{chance}%"
    else:
        morale = rating or min(range(20, 1, -1), key=lambda each: abs(SECOND_EDITION[each] - chance))
        written = f"{morale} on 2d10"
    draft.member["morale"] = morale
    if scale != edition:
        draft.warn(f"morale {stated} is read as {written}, which holds about as often")
    if not draft.edition:
        other = "1e" if edition == "2e" else "2e"
        draft.warn(f"morale is on the {edition} scale; for a {other} encounter, import with --edition {other}")
