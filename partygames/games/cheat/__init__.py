"""Cheat: lay cards face down, lie about them, and call out other people's lies."""

from dataclasses import replace

from partygames.games.cheat import (
    actions,
    announcer,
    bot,
    cues,
    guesses,
    honours,
    pace,
    races,
    rules,
    story,
    visibility,
)
from partygames.games.cheat.screens import CheatScreens, coming_up
from partygames.games.cheat.state import Options, Phase, State
from partygames.games.contract import Game, Rules, Setup, Show, Views
from partygames.games.options import house_rules
from partygames.games.words import gettext_noop

_RULES = house_rules(Options)

CHEAT = Game(
    key="cheat",
    title=gettext_noop("Cheat"),
    # With thirteen, every seat would owe the same rank for ever.
    seats=range(3, 13),
    setup=Setup(
        options_type=Options,
        shortcuts=(
            replace(_RULES["quick"], from_seats=rules.TWO_DECKS_FROM),
            _RULES["no_passing"],
            _RULES["pile_sips"],
        ),
        forecast=pace.sips_a_head,
        minutes=pace.minutes,
        pitch=gettext_noop("Lay cards, lie, and catch the liars."),
        emblem="? QH ?",
    ),
    rules=Rules(
        state_type=State,
        save_format=2,
        actions=(
            actions.Lay,
            actions.Pass,
            actions.Call,
            actions.LetGo,
            actions.Skip,
            actions.SkipOverdue,
            actions.LastLap,
        ),
        start=rules.start,
        apply=rules.apply,
        timers=rules.timers,
        expire=rules.expire,
        winners=rules.winners,
        waiting_for=rules.waiting_for,
        is_drinking=lambda state: state.phase is Phase.REVEAL,
        in_suspense=lambda state: state.phase is Phase.SUSPENSE or bool(state.callers),
    ),
    views=Views(
        table_view=visibility.table_view,
        seat_view=visibility.seat_view,
        screens=CheatScreens,
        controls=visibility.controls,
        cue=cues.cue,
        aside=coming_up,
    ),
    bot=bot.BOT,
    chronicle=story.CHRONICLE,
    show=Show(
        announcer.ANNOUNCER,
        guesses.question,
        guesses.answer,
        guessers_title=gettext_noop("Best lie detector"),
        honours=honours.honours,
    ),
    races=races.RACES,
)
