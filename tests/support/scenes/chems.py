from partygames.games.chems.guesses import NOT_YET
from tests.support import deals, looking
from tests.support.party import HOST
from tests.support.scenes.staging import (
    SIX,
    WIDE,
    a_watcher,
    deal_a_row,
    play_out,
    scene,
    turn_on_house_rules,
)


@scene(SIX)
def chems_lesson(party, names):
    party.tap(HOST, "start", key="chems")
    return names[:1]


@scene(SIX, WIDE[:10])
def chems_huddle(party, names):
    party.tap(HOST, "start", key="chems")
    party.tap(names[0], "write_note", text="Two sips in a row, then look at the ceiling")
    for name in names[3:]:
        party.tap(name, "ready", round=0)
    return [names[0], names[3]]


@scene(SIX)
def chems_foreign_note(party, names):
    party.tap(HOST, "start", key="chems")
    party.tap(names[0], "write_note", text="Decir «en serio». Tararear")
    return [names[3]]


@scene(SIX[:4], WIDE[:8])
def chems_sweep(party, names):
    deal_a_row(party, names)
    party.tap(HOST, "sweep", row=party.state.row_number)
    return names[:1]


@scene(WIDE[:10])
def chems_guessed(party, names):
    deal_a_row(party, names)
    watcher = a_watcher(party)
    for _stretch in range(2):
        deals.swap_back(party, names[0], times=10)
        deals.guess(party, watcher, NOT_YET)
    for name in names:
        deals.discard(party, name, party.hand(name)[3])
    return [watcher]


@scene([*SIX, "Kim"], WIDE)
def chems_exchange(party, names):
    party.tap(HOST, "set_part", player=len(names), part="deals")
    party.tap(HOST, "make_host", player=1)
    deal_a_row(party, names)
    for name in party.seated[: 2 if len(names) < 10 else 10]:
        deals.discard(party, name, party.hand(name)[3])
    deals.take(party, names[1], "7C")
    party.tap(names[1], "done", row=party.state.row_number)
    party.mark(names[4], away=True)
    return [names[0], names[1], names[-1]]


@scene(SIX, WIDE[:10])
def chems_naming(party, names):
    deal_a_row(party, names)
    deals.call(party, names[0], "gotcha")
    return names[:2]


@scene(SIX, WIDE[:10])
def chems_verdict(party, names):
    deal_a_row(party, names, **{names[len(names) // 2]: "8S 8H 8D 8C"})
    party.stack(points=(1,) * len(party.state.points))
    if names != SIX:
        party.tap(HOST, "set_unit", counts="forfeits", forfeit="W" * 16)
    deals.call(party, names[0], "chems" if names == SIX else "double")
    party.wait(90)
    return names[:2]


@scene(SIX, WIDE[:10])
def chems_between_rounds(party, names):
    chems_verdict(party, names)
    party.stack(spotlight=False)
    return [*names[:2], a_watcher(party)]


@scene(SIX, WIDE[:10])
def chems_turning(party, names):
    deal_a_row(party, names, **{names[len(names) // 2]: "8S 8H 8D KC"})
    deals.call(party, names[0], "chems" if names == SIX else "double")
    party.wait(55)
    return [names[0], a_watcher(party)]


@scene(SIX, WIDE[:10])
def chems_caught(party, names):
    deal_a_row(party, names, **{names[1]: "JS JH JD JC"})
    party.stack(points=(1,) * len(party.state.points))
    watcher = a_watcher(party)
    party.tap(watcher, "guess", question=party.state.round, choice=0)
    deals.call(party, names[0], "gotcha", names[1])
    party.wait(90)
    return [*names[1:3], watcher]


@scene(SIX, WIDE[:10])
def chems_won(party, names):
    party.tap(HOST, "make_host", player=1)
    deal_a_row(party, names, **{names[0]: "2S 2H 2D 2C", names[len(names) // 2]: "8S 8H 8D 8C"})
    deals.call(party, names[0], "double")
    party.wait(180)
    return names[:2]


@scene(SIX, WIDE[:10])
def chems_break_offered(party, names):
    party.tap(HOST, "make_host", player=1)
    party.tap(names[1], "set_intake", water=True, shown=True)
    party.tap(HOST, "set_ceiling", value="1")
    deal_a_row(party, names)
    party.stack(points=(1,) * len(party.state.points))
    deals.call(party, names[1], "chems")
    party.wait(90)
    return names[:2]


@scene(SIX)
def chems_lesson_with_rules(party, names):
    turn_on_house_rules(party, "chems")
    return chems_lesson(party, names)


@scene(SIX[:5], WIDE[:9])
def chems_huddle_with_a_bot(party, names):
    party.add_bots(1)
    party.tap(HOST, "start", key="chems")
    party.wait(2)
    return [names[0], names[len(names) // 2]]


@scene(SIX, WIDE[:10])
def chems_gestures(party, names):
    party.options("chems", gestures=1, quick_swap=int(names == SIX))
    party.tap(HOST, "set_pace", pace="slow")
    deal_a_row(party, names)
    for number in (1, 2):
        party.tap(names[number], "gesture", round=1, gesture=number)
    return names[:1]


@scene(SIX, WIDE[:10])
def chems_gestures_on_the_tv(party, names):
    """With no phone connected, no timer runs and the gestures stay up."""
    chems_gestures(party, names)
    return []


@scene(WIDE[:10])
def chems_team_gotcha(party, names):
    turn_on_house_rules(party, "chems")
    deal_a_row(party, names)
    deals.call(party, names[0], "gotcha")
    return names[:1]


@scene(WIDE[:10])
def chems_team_verdict(party, names):
    chems_team_gotcha(party, names)
    party.stack(points=(0,) * 5)
    party.tap(names[0], "accuse", round=1, seat=1)
    party.wait(90)
    return names[:1]


@scene(SIX, WIDE[:10])
def chems_recap(party, names):
    play_out(party, "chems")
    for watcher in ("Uma", "Kim"):
        party.join(watcher)
        winner = looking.table(party).call.won_by[0]
        party.tap(watcher, "guess_signal", team=winner, text="A yawn" if names == SIX else "W" * 40)
    for name in party.seated[:: 3 if names == SIX else 1]:
        party.tap(name, "reveal_signal")
    return names[:2]
