"""Chems: pairs race for four of a kind, and tip each other off with a secret signal."""

from partygames.games.chems import actions, bot, gestures, note_sheet, rules, story, visibility
from partygames.games.chems.screens import ChemsScreens
from partygames.games.chems.state import BETWEEN_ROUNDS, CALLED, Options, State
from partygames.games.contract import Game
from partygames.games.options import Shortcut
from partygames.games.words import gettext_noop

CHEMS = Game(
    key="chems",
    title=gettext_noop("Chems"),
    seats=range(4, 11, 2),
    state_type=State,
    options_type=Options,
    save_format=1,
    actions=(
        actions.Ready,
        actions.Unready,
        actions.Arrange,
        actions.Sort,
        actions.Discard,
        actions.Take,
        actions.Swap,
        actions.PickSignal,
        actions.Gesture,
        actions.Done,
        actions.Call,
        actions.Accuse,
        actions.Sweep,
        actions.NextRound,
        actions.Redeal,
        actions.Void,
    ),
    start=rules.start,
    apply=rules.apply,
    timers=rules.timers,
    expire=rules.expire,
    winners=rules.winners,
    waiting_for=rules.waiting_for,
    table_view=visibility.table_view,
    seat_view=visibility.seat_view,
    controls=visibility.controls,
    screens=ChemsScreens,
    bot=bot.BOT,
    chronicle=story.CHRONICLE,
    in_pairs=True,
    dealers_job=gettext_noop("Sweep the row when everyone has stopped."),
    notes_open=lambda state: state.phase in BETWEEN_ROUNDS,
    signal_of=gestures.signal_of,
    with_signal=gestures.with_signal,
    paused_parts=note_sheet.in_a_pause,
    is_drinking=rules.is_drinking,
    in_suspense=lambda state: state.phase in CALLED,
    shortcuts=(
        Shortcut(gettext_noop("Traditional (10)"), "call_sips", 10),
        Shortcut(gettext_noop("Light (3)"), "call_sips", 3),
    ),
    forecast=Options.forecast,
)
