"""Every verb, with who may use it and a moment at which it makes sense."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from partygames.rooms.commands import rescue, tvs
from partygames.rooms.state import Rights
from tests.support import deals
from tests.support.party import HOST, Party

# Only Sam has a seat. The asker is a new phone that wants D's, and HOST is the laptop.
SAM, WATCHER, DEALER, COHOST, FULL_HOST = "Sam", "Wanda", "Dilys", "Cora", "Hal"
ASKER, TV, STRANGER = "asker", "tv", "stranger"
SEATS = {SAM}
FULL_HOSTS = {FULL_HOST, HOST}
HOSTS = FULL_HOSTS | {COHOST}
GUESTS = HOSTS | {SAM, WATCHER, DEALER}
WATCHERS = GUESTS - {SAM, HOST}
EVERYONE = GUESTS | {ASKER, TV, STRANGER}
# Players' numbers, in the order of joining.
B, D, WATCHING, BOT = 2, 4, 5, 9


def lobby():
    """Sam, B, C and D will play. B is a host too, and D's phone has died."""
    party = Party([SAM, "B", "C", "D", WATCHER, DEALER, COHOST, FULL_HOST]).add_bots(1)
    for name in (WATCHER, COHOST, FULL_HOST):
        party.tap(HOST, "set_part", player=party.number(name), part="watches")
    party.tap(HOST, "set_part", player=BOT, part="watches")
    party.tap(HOST, "set_part", player=party.number(DEALER), part="deals")
    for name, rights in (("B", Rights.HOST), (COHOST, Rights.COHOST), (FULL_HOST, Rights.HOST)):
        party.mark(name, rights=rights)
    party.write(partial(tvs.add, key=party.key(TV)))
    party.mark("D", away=True)
    party.write(partial(rescue.ask, key=party.key(ASKER), player=D))
    return party


def then(stage, *steps):
    def staged():
        party = stage()
        for step in steps:
            step(party)
        return party

    return staged


def tapped(name, verb, **args):
    return lambda party: party.tap(name, verb, **args)


def options(key, **values):
    return lambda party: party.options(key, **values)


def waited(seconds):
    return lambda party: party.wait(seconds)


def deal_chems(party):
    deals.start_chems(party, "KS KH KD KC", Sam="2S 3S 4S 5S")


def deal_cheat(party):
    """Cheat has no dealer's job, so the dealer would be given a seat."""
    party.tap(HOST, "set_part", player=party.number(DEALER), part="watches")
    deals.start_cheat(party, Sam="AS 2S", B="2H")
    party.tap(HOST, "set_part", player=party.number(DEALER), part="deals")


def forget_the_rules(party):
    party.write(lambda edit: edit.put(replace(edit.guest(B), taught=())))


def lose_the_hosts(party):
    party.write(lambda edit: edit.put(replace(edit.room, hostless=True)))


def knock(party):
    party.tap(HOST, "set_knock_first", on=True)
    party.arrive("Kim")


def ticket(party):
    return party.device("Kim").knock.ticket


def replace_sams_partner(party):
    party.join("new")
    party.mark("C", away=True)
    party.tap(HOST, "give_seat", seat=2, player=party.number("new"))


open_huddle = tapped(HOST, "start", key="chems")
huddle = then(lobby, options("chems", gestures=1), open_huddle)
chems = then(lobby, options("chems", gestures=1, points=1), deal_chems)
quick_swap = then(lobby, options("chems", quick_swap=1), deal_chems)
called = then(chems, lambda party: deals.call(party, "B", "chems"))
won = then(called, waited(3))
drinking_quickly = then(called, tapped(HOST, "set_ceiling", value="1"), waited(3))
cheat = then(lobby, deal_cheat)
last_play = then(cheat, tapped(SAM, "pass", turn=1), lambda party: deals.lay(party, "B", "2H"))
overdue = then(cheat, *(tapped(HOST, "skip", turn=turn) for turn in (1, 2, 3)), waited(20))


@dataclass(frozen=True)
class Use:
    """A moment at which a verb makes sense, and what is expected of it then."""

    who: set
    stage: Callable
    # A function is given the party, and returns the value.
    args: dict = field(default_factory=dict)
    # Every screen is told who did it.
    announced: bool = False
    # A tap from a screen that still shows the game before counts all the same.
    outlives_a_game: bool = False
    # Only asked of a game's verbs.
    while_paused: bool = False

    def make(self, party, name, verb, **envelope):
        args = {key: value(party) if callable(value) else value for key, value in self.args.items()}
        party.tap(name, verb, **envelope, **args)

    @property
    def somebody(self):
        """One who may, with a name that an announcement can give."""
        return min(self.who - {HOST})


quiet = partial(Use, outlives_a_game=True)
loud = partial(Use, outlives_a_game=True, announced=True)
quiet_in_game, loud_in_game = Use, partial(Use, announced=True)

# Written out, never read from the actions: a slip in one of those must disagree with this.
ROOM_VERBS = {
    "add_bot": loud(HOSTS, lobby),
    "answer_knock": loud(HOSTS, then(lobby, knock), {"ticket": ticket, "admit": True}),
    "answer_offer": loud(HOSTS, drinking_quickly, {"answer": "carry_on"}),
    "approve": loud(HOSTS, lobby, {"player": D, "digits": lambda p: p.device(ASKER).digits}),
    "approve_table": quiet(FULL_HOSTS, lobby, {"table": 1, "approved": True}),
    "come_back": loud_in_game(SEATS, then(cheat, tapped(SAM, "step_out"))),
    "correct_tally": loud(HOSTS, lobby, {"player": 1, "total": "3"}),
    "decline": quiet(HOSTS, lobby, {"player": D}),
    "delete_room": quiet(FULL_HOSTS, lobby),
    "end": loud_in_game(HOSTS, cheat),
    "forget_wifi": quiet(FULL_HOSTS, lobby),
    "finale": loud_in_game(HOSTS, won),
    "guess": quiet_in_game(WATCHERS, chems, {"question": 1, "choice": 0}),
    "guess_signal": quiet_in_game(WATCHERS, then(won, waited(3)), {"team": 0, "text": "A wink"}),
    "next_character": quiet(GUESTS - {HOST}, lobby),
    "react": quiet_in_game(WATCHERS, cheat, {"reaction": "laugh"}),
    "set_reactions": loud(HOSTS, lobby, {"on": False}),
    "set_tv_language": loud(HOSTS, lobby, {"language": "de"}),
    "set_voice": loud(HOSTS, lobby, {"on": True}),
    "give_seat": loud_in_game(HOSTS, cheat, {"seat": 3, "player": WATCHING}),
    "got_it": quiet(GUESTS, lobby, {"key": "cheat"}),
    "hide_code": loud(HOSTS, lobby, {"on": True}),
    "set_knock_first": loud(HOSTS, lobby, {"on": True}),
    "lock": loud(HOSTS, lobby, {"locked": True}),
    "make_host": loud(HOSTS, lobby, {"player": 1}),
    "move_seat": loud(HOSTS, lobby, {"player": 1, "step": 1}),
    "nudge": loud_in_game(GUESTS, then(cheat, waited(10)), {"player": 1}),
    "pair": loud(HOSTS, lobby, {"player": 1, "partner": B}),
    "pause": loud_in_game(HOSTS, cheat),
    "rematch": loud_in_game(HOSTS, won),
    "remove": loud(HOSTS, lobby, {"player": D}),
    "resume": loud_in_game(HOSTS, then(cheat, tapped(HOST, "pause"))),
    "reveal_signal": quiet_in_game(SEATS, won),
    "rotate": loud_in_game(HOSTS, won),
    # The laptop has no player, so it has no sips to limit.
    "set_intake": quiet(GUESTS - {HOST}, lobby, {"water": True}),
    "set_ceiling": loud(HOSTS, lobby, {"value": "90"}),
    "set_odd_guest": loud(HOSTS, lobby, {"odd_guest": "deals"}),
    "set_winners_stay": loud(HOSTS, lobby, {"stay": True}),
    "set_level": loud(HOSTS, lobby, {"player": BOT, "level": "easy"}),
    "set_option": loud(HOSTS, lobby, {"key": "chems", "option": "points", "value": "3"}),
    "reset_settings": loud(HOSTS, lobby),
    "set_pace": loud(HOSTS, lobby, {"pace": "slow"}),
    "set_part": loud(HOSTS, lobby, {"player": 1, "part": "watches"}),
    "set_unit": loud(HOSTS, lobby, {"counts": "points"}),
    "set_wifi": quiet(FULL_HOSTS, lobby, {"name": "Flat 4", "password": "let me in"}),
    "share_note": quiet_in_game(SEATS, then(huddle, replace_sams_partner)),
    "show_lesson": loud_in_game(HOSTS, cheat),
    "shuffle": loud(HOSTS, lobby),
    "skip_lesson": loud_in_game(HOSTS, then(lobby, forget_the_rules, open_huddle)),
    "stand_in": loud_in_game(HOSTS, cheat, {"seat": 3}),
    "start": loud_in_game(HOSTS, lobby, {"key": "chems"}),
    "step_out": loud_in_game(SEATS, cheat),
    "step_up": loud(SEATS, then(cheat, lose_the_hosts)),
    "unmake_host": loud(FULL_HOSTS, lobby, {"player": B}),
    "withdraw": quiet({ASKER}, lobby),
    "write_note": quiet_in_game(SEATS, huddle, {"text": "wink"}),
}
GAME_VERBS = {
    "cheat": {
        "call": quiet_in_game(SEATS, last_play, {"play": 2}),
        "last_lap": loud_in_game(HOSTS, cheat),
        "lay": quiet_in_game(SEATS, cheat, {"turn": 1, "cards": ["AS"]}),
        "let_go": quiet_in_game(SEATS, last_play, {"play": 2}),
        "pass": quiet_in_game(SEATS, cheat, {"turn": 1}),
        "skip": loud_in_game(HOSTS, cheat, {"turn": 1}),
        "skip_overdue": loud_in_game(SEATS, overdue, {"turn": 4}),
    },
    "chems": {
        "accuse": quiet_in_game(
            SEATS, then(chems, lambda p: deals.call(p, SAM, "gotcha")), {"round": 1, "seat": 1}
        ),
        "arrange": quiet_in_game(SEATS, chems, {"round": 1, "card": "2S", "to": 3}),
        "call": quiet_in_game(SEATS, chems, {"round": 1, "shout": "chems"}),
        "discard": quiet_in_game(SEATS, chems, {"row": 1, "card": "2S"}),
        "done": quiet_in_game(SEATS, chems, {"row": 1}),
        "free_round": loud_in_game(HOSTS, huddle, {"round": 0}),
        "gesture": quiet_in_game(SEATS, chems, {"round": 1, "gesture": 1}),
        "next_round": loud_in_game(HOSTS, huddle, {"round": 0}),
        "pick_signal": quiet_in_game(SEATS, huddle, {"round": 0, "gesture": 1}, while_paused=True),
        "use_gestures": loud_in_game(SEATS, then(lobby, open_huddle), {"round": 0}),
        "unready": Use(SEATS, then(huddle, tapped(SAM, "ready", round=0)), {"round": 0}),
        "ready": quiet_in_game(SEATS, huddle, {"round": 0}),
        "redeal": loud_in_game(HOSTS, chems, {"round": 1}, while_paused=True),
        "sort": quiet_in_game(SEATS, chems, {"round": 1}),
        "swap": quiet_in_game(SEATS, quick_swap, {"row": 1, "card": "2S", "take": "KS"}),
        "sweep": loud_in_game(HOSTS | {DEALER}, chems, {"row": 1}),
        "take": quiet_in_game(
            SEATS, then(chems, lambda p: deals.discard(p, SAM, "2S")), {"row": 1, "card": "KS"}
        ),
        "void": loud_in_game(HOSTS, called, {"call": 1}, while_paused=True),
    },
}
# The rule for each of these depends on the moment, so the first check lets any guest by.
OPEN_TO_GUESTS = {"approve", "decline", "got_it", "nudge", "resume", "set_intake", "step_up"}
