"""A pair's note and gesture, as one of their phones shows them."""

from collections.abc import Hashable

from partygames.games.chems import actions
from partygames.games.chems.state import GESTURES
from partygames.games.chems.visibility import SeatView, TableView
from partygames.games.contract import Action, Note, offered
from partygames.games.layout import Fragment, Node, fragment
from partygames.games.pairs import partner_of
from partygames.games.words import gettext_noop

PHONE = "games/chems/phone.html#"
IDEAS = (
    gettext_noop("Scratch an ear"),
    gettext_noop("Turn your glass"),
    gettext_noop("Yawn"),
    gettext_noop("Say “honestly”"),
    gettext_noop("Swap hands"),
    gettext_noop("Lean back"),
    gettext_noop("Ask for a snack"),
    gettext_noop("Hum"),
    gettext_noop("Fix your hair"),
    gettext_noop("Look at the door"),
    gettext_noop("Sigh twice"),
    gettext_noop("Cross your legs"),
)


def gesture_keys(
    hand: SeatView, kind: type[actions.Gesture] | type[actions.PickSignal]
) -> tuple[tuple[int, Action | None], ...]:
    offers = {offer.gesture: offer for offer in hand.offers if isinstance(offer, kind)}
    return tuple((gesture, offers.get(gesture)) for gesture in GESTURES)


def drawn(
    element_id: str, table: TableView, hand: SeatView, note: Note, **more: Hashable
) -> Fragment:
    with_bot = table.places[partner_of(hand.seat, len(table.places))].person.bot
    # The old signal is withheld with the note, but with a bot they can agree on a new one.
    shown = table.gestures and (with_bot or not note.withheld)
    return fragment(
        element_id,
        PHONE + element_id,
        note=note,
        ideas=IDEAS,
        with_bot=with_bot,
        use_gestures=offered(hand.offers, actions.UseGestures),
        picks=gesture_keys(hand, actions.PickSignal) if shown else (),
        signal=hand.signal if shown and (hand.new_signal or not note.withheld) else None,
        **more,
    )


def in_a_pause(table: TableView, hand: SeatView, note: Note) -> tuple[Node, ...]:
    return fragment("open-note", PHONE + "open-note"), drawn("note-sheet", table, hand, note)
