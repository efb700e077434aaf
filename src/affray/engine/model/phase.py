"""What the next step of a fight is."""

from typing import Final

OPENING: Final = 0  # route, footing, spooking, speeches, surprise, distance
FREE_SEGMENT: Final = 1  # the start of one of surprise's free segments, or of 2e's free round
DECLARE: Final = 2
INITIATIVE: Final = 3
ACTION: Final = 4  # one figure's
END_OF_ROUND: Final = 5
AFTERMATH: Final = 6
OVER: Final = 7

NAMES: Final = ["opening", "free-segment", "declare", "initiative", "action", "end-of-round", "aftermath", "over"]
