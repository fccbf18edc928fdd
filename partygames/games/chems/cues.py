"""How the screens play Chems' public events."""

from partygames.games.chems import actions
from partygames.games.chems.state import HAND_SIZE, ROW_SIZE
from partygames.games.contract import Cue, Event, Flight

# A verdict is heard out before the fanfare for a win.
VERDICT_MS = 600


def cue(event: Event, seats: int) -> Cue | None:
    match event:
        case actions.Shuffled():
            return Cue("deal", Flight("felt", tuple(f"seat-{n}" for n in range(seats)), HAND_SIZE))
        case actions.RowTurned():
            return Cue("go")
        case actions.Moved(move):
            hand, slot = f"seat-{move.seat}", f"slot-{move.slot}"
            name, source, target = ("take", slot, hand) if move.took else ("lay", hand, slot)
            return Cue(name, Flight(source, (target,), face=move.card), lights=(move.seat,))
        case actions.Swept():
            return Cue("sweep", Flight("row", ("headline",), ROW_SIZE))
        case actions.Called(call):
            return Cue("call", lights=(call.caller,))
        case actions.Judged(call) if call.verdict:
            drinkers = tuple(seat for seat, sips in enumerate(call.verdict.sips) if sips)
            return Cue("right" if call.verdict.right else "wrong", None, drinkers, VERDICT_MS)
        case actions.Won():
            return Cue("win")
    return None
