"""How the screens play Cheat's public events."""

from partygames.games.cheat import actions
from partygames.games.contract import Cue, Event, Flight

# The pile stays until the called cards have turned over.
TURNING_MS = 1200


def cue(event: Event, seats: int) -> Cue | None:
    match event:
        case actions.Shuffled():
            return Cue("deal", Flight("felt", tuple(f"seat-{n}" for n in range(seats)), cards=4))
        case actions.Claimed(seat, count=count):
            return Cue("lay", Flight(f"seat-{seat}", ("pile",), count), lights=(seat,))
        case actions.Challenged(challenger):
            return Cue("call", lights=(challenger,))
        case actions.Revealed(seat, challenger, lie=lie, pile=pile):
            loser = seat if lie else challenger
            flight = Flight("felt", (f"seat-{loser}",), pile, after_ms=TURNING_MS)
            return Cue("wrong" if lie else "right", flight, lights=(loser,))
        case actions.Won():
            return Cue("win")
    return None
