"""Whom the players know to be there."""

from affray.engine.model import condition, phase
from affray.engine.model.events import Event
from affray.engine.model.fight import NO_FIGHT, Fight
from affray.engine.model.forces import Figure, Side

TELLTALE = ("attack", "automatic-hit", "casts", "uses", "hurt", "surrenders")


def given_away(events: list[Event]) -> set[int]:
    """Those who have moved, struck or been struck at."""
    telling = [event for event in events if event["kind"] in TELLTALE or "place" in event]
    return {event[part] for event in telling for part in ("actor", "target") if part in event}


def own_sides(fight: Fight) -> list[Side]:
    return [side for side in fight.sides if side.setup.players] or fight.sides[:1]


def hidden_figures(fight: Fight, revealed: set[int]) -> set[int]:
    own = own_sides(fight)
    spotted = any(side.spotted_ambush for side in own)

    def is_hidden(figure: Figure) -> bool:
        unseen = figure.id not in revealed
        if figure.has(condition.ABSENT) or (figure.profile.arrives > 0 and unseen):
            return True
        if figure.side.team == own[0].team:
            return False
        if fight.phase == phase.OPENING or (figure.has(condition.INVISIBLE) and not figure.has(condition.DOWN)):
            return True
        lying_low = fight.round == 0 or figure.has(condition.COVERED | condition.GONE)
        return unseen and ((figure.side.setup.ambush and lying_low and not spotted) or fight.winner == NO_FIGHT)

    return {figure.id for figure in fight.figures if is_hidden(figure)}
