from partygames.games.cards import DECK
from tests.support import deals
from tests.support.party import HOST
from tests.support.scenes.room import lobby_with_wifi
from tests.support.scenes.staging import (
    SIX,
    WIDE,
    a_watcher,
    make_a_claim,
    play_out,
    scene,
    turn_on_house_rules,
)


@scene(SIX, WIDE[:12])
def cheat_lesson(party, names):
    deals.start_cheat(party)
    return names[:1]


@scene(SIX)
def cheat_ran_out(party, names):
    party.options("cheat", no_passing=1, turn_timer=90)
    deals.start_cheat(party)
    party.wait(90)
    return names[:1]


@scene(SIX[:3])
def cheat_deal(party, names):
    deals.start_cheat(party)
    return names[:2]


@scene(SIX, WIDE[:13])
def cheat_claim(party, names):
    party.tap(HOST, "make_host", player=2)
    make_a_claim(party, names)
    return [names[1], names[0], names[-1]]


@scene(SIX, WIDE[:12])
def cheat_called(party, names):
    make_a_claim(party, names)
    party.tap(names[4], "call", play=1)
    party.wait(1)
    return names[1:2]


@scene(SIX, WIDE[:12])
def cheat_reveal(party, names):
    cheat_called(party, names)
    party.wait(91)
    return [names[0], names[4], names[1]]


@scene(SIX, WIDE[:12])
def cheat_cleared(party, names):
    party.options("cheat", pile_sips=3)
    make_a_claim(party, names, "6S 6D 6C 2H")
    guessers = [names[3], a_watcher(party)]
    for choice, name in enumerate(guessers):
        party.tap(name, "guess", question=1, choice=choice)
    party.tap(names[4], "call", play=1)
    party.wait(92)
    return [names[4], names[0], *guessers]


@scene(SIX, WIDE[:12])
def cheat_guessed(party, names):
    party.options("cheat", suspense=0, reveal=1)
    cheat_claim(party, names)
    watcher = a_watcher(party)
    for name in (watcher, *names[2:5]):
        party.tap(name, "guess", question=1, choice=int(name != names[2]))
    party.tap(names[4], "call", play=1)
    party.wait(2)
    party.stack(pile=party.hand(names[0])[1:4] * 4)
    deals.lay(party, names[1], " ".join(party.hand(names[1])[:2]))
    party.wait(5)
    party.tap(watcher, "guess", question=2, choice=0)
    return [watcher, names[4]]


@scene(SIX, WIDE[:12])
def cheat_overdue(party, names):
    party.options("cheat", suspense=0, reveal=1)
    party.mark(names[1], away=True)
    cheat_called(party, names)
    party.wait(25)
    return names[2:3]


@scene(SIX)
def cheat_last_play(party, names):
    make_a_claim(party, names, "6S 6D KC")
    party.tap("Jo", "let_go", play=1)
    return names[:2]


@scene(SIX, WIDE[:12])
def cheat_won(party, names):
    party.tap(HOST, "make_host", player=1)
    lobby_with_wifi(party, names)
    make_a_claim(party, names, "6S 6D KC")
    party.wait(90)
    return names[:2]


@scene(SIX, WIDE[:12])
def cheat_last_lap(party, names):
    make_a_claim(party, names)
    party.tap(HOST, "last_lap")
    return names[1:3]


@scene(SIX, WIDE[:12])
def cheat_both_won(party, names):
    deals.start_cheat(party, **{names[0]: "AS 2S", names[1]: "AH 2H"})
    party.tap(HOST, "last_lap")
    for turn in range(len(names)):
        party.tap(HOST, "skip", turn=turn + 1)
    return names[:1]


@scene(SIX)
def cheat_lesson_with_rules(party, names):
    turn_on_house_rules(party, "cheat")
    return cheat_lesson(party, names)


@scene(WIDE[:12])
def cheat_big_play(party, names):
    turn_on_house_rules(party, "cheat")
    party.options("cheat", quick=0)
    deals.start_cheat(party, **{names[0]: " ".join(DECK[:9]), names[1]: " ".join(DECK)})
    deals.lay(party, names[0], " ".join(DECK[:8]))
    party.wait(5)
    return names[1:2]


@scene(WIDE[:12])
def cheat_big_reveal(party, names):
    cheat_big_play(party, names)
    party.tap(names[4], "call", play=1)
    party.wait(95)
    return names[:1]


@scene(SIX)
def cheat_stand_in(party, names):
    make_a_claim(party, names)
    party.tap("Ana", "step_out")
    return names[:1]


@scene(SIX, WIDE[:12])
def cheat_recap(party, names):
    play_out(party, "cheat")
    return names[:1]
