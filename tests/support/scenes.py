"""Every state that a screen can be in, at its everyday and at its worst."""

from dataclasses import dataclass
from functools import partial

from partygames.games.cards import DECK
from partygames.rooms import guests, rescue
from tests.support import deals
from tests.support.party import HOST, Party

SIX = ["Ana", "Sam", "Lee", "Priya", "Jo", "Marco"]
WIDE = [f"{'W' * 14}{number:02}" for number in range(38)] + ["長" * 16, "عبد الرحمن الطيب"]
# Long enough that nothing moves on while a scene is looked at.
STILL = {
    "chems": dict.fromkeys(["first_row", "next_row", "quiet", "naming", "suspense"], 90),
    "cheat": dict.fromkeys(["suspense", "reveal", "last_play"], 90),
}
SCENES = {}


@dataclass
class Scene:
    party: Party
    # Whose phones to look at.
    phones: list


def scene(*sizes):
    def register(stage):
        for label, names in zip(("", "-worst"), sizes, strict=False):
            SCENES[stage.__name__.replace("_", "-") + label] = partial(_build, stage, names)
        return stage

    return register


def _build(stage, names):
    party = Party(names, stored=True, taught="lesson" not in stage.__name__)
    for key, values in STILL.items():
        party.options(key, **values)
    phones = stage(party, names)
    party.write(lambda draft: draft.change(announcement=None), timers_run=False)
    return Scene(party, phones)


def _row(party, names, **holds):
    mine = {names[0]: "QH QD 5C 10S"}
    deals.start_chems(party, "9H QS 4D 7C", **mine | holds)
    party.stack(points=(3, 2, 4, 0, 1)[: len(party.state.points)])
    tally = {number: 12 + 10 * (number % 3) for number in party.room.players}
    for number, total in tally.items():
        party.tap(HOST, "correct_tally", player=number, total=str(total))


@scene([])
def lobby_empty(party, names):
    return []


@scene(SIX[:5], WIDE)
def lobby(party, names):
    party.tap(HOST, "make_host", player=1)
    return names[:2]


@scene(SIX, WIDE)
def lobby_with_wifi(party, names):
    party.write(partial(guests.add_table, key=party.key("tv")))
    party.tap(HOST, "set_wifi", name="Flat 4" if names == SIX else "W" * 32, password="let me in")
    party.tap(HOST, "approve_table", table=1, approved=True)
    return []


@scene(SIX)
def chems_lesson(party, names):
    party.tap(HOST, "start", key="chems")
    return names[:1]


@scene(SIX)
def cheat_lesson(party, names):
    deals.start_cheat(party)
    return names[:1]


@scene(SIX, WIDE)
def lobby_after_a_game(party, names):
    _row(party, names)
    party.tap(HOST, "end")
    return []


@scene(SIX, WIDE[:10])
def chems_huddle(party, names):
    party.tap(HOST, "start", key="chems")
    party.tap(names[0], "write_note", text="Two sips in a row, then look at the ceiling")
    for name in names[3:]:
        party.tap(name, "ready", round=0)
    return names[:1]


@scene(SIX[:4], WIDE[:8])
def chems_sweep(party, names):
    _row(party, names)
    party.tap(HOST, "sweep", row=party.state.row_number)
    return names[:1]


@scene([*SIX, "Kim"], WIDE)
def chems_exchange(party, names):
    party.tap(HOST, "set_part", player=len(names), part="deals")
    party.tap(HOST, "make_host", player=1)
    _row(party, names)
    for name in party.seated[: 2 if len(names) < 10 else 10]:
        deals.discard(party, name, party.hand(name)[3])
    deals.take(party, names[1], "7C")
    party.tap(names[1], "done", row=party.state.row_number)
    party.mark(names[4], away=True)
    return [names[0], names[1], names[-1]]


@scene(SIX, WIDE[:10])
def chems_naming(party, names):
    _row(party, names)
    deals.call(party, names[0], "gotcha")
    return names[:2]


@scene(SIX, WIDE[:10])
def chems_verdict(party, names):
    _row(party, names, **{names[len(names) // 2]: "8S 8H 8D 8C"})
    party.stack(points=(1,) * len(party.state.points))
    if names != SIX:
        party.tap(HOST, "set_unit", counts="forfeits", forfeit="W" * 16)
    deals.call(party, names[0], "chems" if names == SIX else "double")
    party.wait(90)
    return names[:2]


@scene(SIX, WIDE[:10])
def chems_won(party, names):
    party.tap(HOST, "make_host", player=1)
    _row(party, names, **{names[0]: "2S 2H 2D 2C", names[len(names) // 2]: "8S 8H 8D 8C"})
    deals.call(party, names[0], "double")
    party.wait(90)
    return names[:2]


@scene(SIX)
def paused(party, names):
    party.tap(HOST, "make_host", player=1)
    _row(party, names)
    party.tap(HOST, "pause")
    return names[:2]


@scene(SIX)
def rescue_asked(party, names):
    party.tap(HOST, "make_host", player=1)
    _row(party, names)
    party.mark("Lee", away=True)
    party.write(partial(rescue.ask, key=party.key("new phone"), player=party.number("Lee")))
    return ["Ana", "new phone"]


def _claim(party, names, first="6S 6D KC 2H"):
    big = " ".join([card for card in DECK if card not in first.split()] + list(DECK[:12]))
    holds = {names[0]: first} | ({names[1]: big} if len(names) > 6 else {})
    deals.start_cheat(party, **holds)
    party.stack(rank="6")
    deals.lay(party, names[0], "6S 6D KC")
    party.wait(5)


@scene(SIX[:3])
def cheat_deal(party, names):
    deals.start_cheat(party)
    return names[:2]


@scene(SIX, WIDE[:13])
def cheat_claim(party, names):
    party.tap(HOST, "make_host", player=2)
    _claim(party, names)
    return [names[1], names[0], names[-1]]


@scene(SIX, WIDE[:12])
def cheat_called(party, names):
    _claim(party, names)
    party.tap(names[4], "call", play=1)
    party.wait(1)
    return names[1:2]


@scene(SIX, WIDE[:12])
def cheat_reveal(party, names):
    cheat_called(party, names)
    party.wait(90)
    return names[1:2]


@scene(SIX)
def cheat_last_play(party, names):
    _claim(party, names, "6S 6D KC")
    party.tap("Jo", "let_go", play=1)
    return names[:2]


@scene(SIX, WIDE[:12])
def cheat_won(party, names):
    party.tap(HOST, "make_host", player=1)
    _claim(party, names, "6S 6D KC")
    party.wait(90)
    return names[:2]
