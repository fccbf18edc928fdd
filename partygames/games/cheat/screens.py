"""Cuts Cheat's views into fragments."""

from functools import cached_property
from itertools import groupby

from partygames.games.cards import Card, rank_after, rank_of
from partygames.games.cheat import actions, claims, rules
from partygames.games.cheat.state import CALLABLE, Phase
from partygames.games.cheat.visibility import Claim, Place, SeatView, TableView
from partygames.games.contract import Note, RoomFacts, offered
from partygames.games.layout import (
    NO_SCENE,
    Fragment,
    Group,
    Layout,
    Node,
    fragment,
    group,
    round_table,
)

PHONE = "games/cheat/phone.html#"
SHARED = "games/cheat/shared.html#"
SCENE = "games/cheat/scene.html"
TV = "games/cheat/tv.html#"
# Three rows of five fit a small phone; a bigger hand is stacked by rank.
MOST_SPREAD = 15
MOST_COMING_UP = 4
# With this few cards, a character sweats.
NEARLY_OUT = 2
# A bigger pile looks no bigger.
MOST_HEAPED = 24


def stacks(cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    if len(cards) <= MOST_SPREAD:
        return ()
    return tuple(tuple(stack) for _rank, stack in groupby(cards, rank_of))


def _seat(place: Place) -> Group:
    person, seat = place.person, place.person.seat
    name = fragment(
        f"name-{seat}", SHARED + "name", person=person, on_turn=place.on_turn, let_go=place.let_go
    )
    held = fragment(f"held-{seat}", SHARED + "held", count=place.cards)
    moods = " on-turn" * place.on_turn + " away" * person.away
    moods += " sweating" * (0 < place.cards <= NEARLY_OUT)
    return group(f"seat-{seat}", f"seat{moods}", name, held)


def _put_down(claim: Claim) -> Fragment:
    return fragment("said", SHARED + "put-down", person=claim.person, words=claim.words)


def coming_up(table: TableView) -> Node | None:
    """A line for each turn to come. Its id is its seat's, so a turn draws only one afresh."""
    seats = len(table.places)
    if table.winners or table.options.up_or_down or table.turns_left == 0:
        return None
    turns, lines = seats if table.turns_left is None else table.turns_left, []
    for ahead in range(min(turns, MOST_COMING_UP)):
        person = table.places[(table.up.seat + ahead) % seats].person
        rank = rank_after(table.ranks[0], ahead)
        lines.append(fragment(f"due-{person.seat}", TV + "due", person=person, rank=rank))
    return group("aside", "coming-up", fragment("due-title", TV + "due-title"), *lines)


class CheatScreens:
    def __init__(self, table: TableView, facts: RoomFacts) -> None:
        self.table, self.facts, deadlines = table, facts, facts.deadlines
        self._pile_size = fragment(
            "pile-size", SHARED + "pile-size", count=table.pile, passed=table.passed
        )
        self.seats = tuple(map(_seat, table.places))
        self._felts: dict[tuple[object, ...], Group] = {}
        self._turn = {
            "phase": table.phase,
            "up": table.up,
            "to_play": table.to_play,
            "last_lap": table.turns_left is not None,
        }
        self.strip = group("seats", "strip", *self.seats)
        deadline = deadlines.get("wait") or deadlines.get("last_play") or deadlines.get("turn")
        self.timer = fragment("timer", "parts.html#timer", deadline=deadline)

    def tv(self) -> Layout:
        felt = group(
            "felt", "felt", self._winner() if self.table.winners else self._pile(), self.timer
        )
        headline = fragment("headline", TV + "headline", **self._turn)
        return Layout("cheat", headline, (self._scene(None), round_table(self.seats, felt)))

    def phone(self, hand: SeatView | None, _note: Note) -> Layout:
        table = self.table
        mine = hand is not None and table.places[hand.seat].on_turn
        headline = (
            fragment(
                "headline",
                PHONE + "my-turn",
                to_play=table.to_play,
                last_lap=self._turn["last_lap"],
            )
            if mine
            else self._headline
        )
        strip = self.strip
        if table.winners:
            return Layout("cheat over", headline, (strip, group("felt", "felt", self._winner())))
        my_claim = bool(hand and table.claim and table.claim.person.seat == hand.seat)
        felt = self._felt(my_claim, hand is not None)
        if hand is None:
            return Layout("cheat watching", headline, (strip, felt, self._scene(None)))
        cards = fragment("hand", PHONE + "hand", cards=hand.cards, stacks=stacks(hand.cards))
        tray = fragment("tray", PHONE + "tray", most=table.most)
        parts = (strip, felt, cards, tray, self._scene(hand), self._buttons(hand, mine))
        return Layout("cheat", headline, parts)

    def _scene(self, hand: SeatView | None) -> Fragment:
        table, claim, reveal = self.table, self.table.claim, self.table.reveal
        if claim is None or table.challenger is None or table.winners:
            return NO_SCENE
        me, mine = hand and table.places[hand.seat].person, ""
        if reveal and me and me.name in (claim.person.name, table.challenger.name):
            mine = "lost" if me.name == reveal.taker.name else "won"
        return fragment(
            "scene",
            SCENE,
            claim=claim,
            challenger=table.challenger,
            turned=table.turned,
            face_down=claim.count - len(table.turned),
            pile=reveal.taken if reveal else table.pile,
            reveal=reveal,
            mine=mine,
            has_hand=hand is not None,
            # Only the room asks a player to drink, since only it knows their limit.
            sips=table.options.pile_sips if self.facts.owing and mine != "lost" else 0,
            unit=self.facts.unit,
        )

    def _pile(self) -> Node:
        table, claim = self.table, self.table.claim
        if claim is None:
            starts = fragment("said", TV + "starts", up=table.up, to_play=table.to_play)
            empty = fragment("empty-pile", TV + "empty-pile")
            return group("pile", "middle", starts, empty, self._pile_size)
        heaped = min(MOST_HEAPED, table.pile - claim.count)
        laid = fragment(
            f"laid-{claim.turn}", TV + "laid", count=claim.count, rank=claim.rank, heaped=heaped
        )
        css = "middle" + " big-play" * (claim.count > 4) + " with-heap" * (heaped > 0)
        return group("pile", css, _put_down(claim), laid, self._pile_size)

    def _claim(self, mine: bool) -> Node:
        table, claim = self.table, self.table.claim
        if table.last_reveal:
            said = fragment("said", PHONE + "last-verdict", reveal=table.last_reveal)
        elif claim is None:
            said = fragment("said", PHONE + "no-claim")
        elif table.challenger:
            said = fragment("said", PHONE + "doubted", table=table)
        elif mine:
            said = fragment("said", PHONE + "say-it", person=claim.person, words=claim.words)
        else:
            said = _put_down(claim)
        count, rank = (claim.count, claim.rank) if claim else (0, "")
        cards = fragment("claimed", PHONE + "claimed", count=count, rank=rank)
        return group("claim", "claim", said, cards, self._pile_size)

    @cached_property
    def _headline(self) -> Fragment:
        return fragment("headline", PHONE + "headline", **self._turn)

    def _felt(self, mine: bool, plays: bool) -> Group:
        """Most phones get the same one."""
        if (mine, plays) not in self._felts:
            self._felts[mine, plays] = group(
                "felt",
                "felt",
                self._claim(mine),
                self._call(mine) if plays else None,
                self.timer,
            )
        return self._felts[mine, plays]

    def _call(self, mine: bool) -> Fragment:
        """The phone times the button's rest, so no screen changes when the server's runs out."""
        claim = self.table.claim
        if mine or claim is None or self.table.phase not in CALLABLE:
            return fragment("call", PHONE + "call", call=None)
        rest_ms = round(rules.REST_S * 1000) if claim.covers else 0
        return fragment("call", PHONE + "call", call=actions.Call(claim.turn), rest_ms=rest_ms)

    def _winner(self) -> Fragment:
        winners = self.table.winners
        left = self.table.places[winners[0].seat].cards
        return fragment("winner", SHARED + "winner", winners=winners, left=left)

    def _buttons(self, hand: SeatView, mine: bool) -> Fragment:
        table = self.table
        if hand.missed and not offered(hand.offers, actions.LetGo):
            return fragment("moves", PHONE + "missed", missed=hand.missed, due=hand.due[:1])
        if table.claim and table.phase is Phase.LAST_PLAY:
            let_go = offered(hand.offers, actions.LetGo)
            return fragment(
                "moves",
                PHONE + "last",
                let_go=let_go,
                mine=table.claim.person.seat == hand.seat,
                last_lap=table.turns_left == 0,
            )
        ranks = table.ranks if mine else ()
        return fragment(
            "moves",
            PHONE + "moves",
            ranks=tuple((rank, claims.on_the_button(rank, table.most)) for rank in ranks),
            lay=offered(hand.offers, actions.Lay),
            due=hand.due,
            may_pass=not table.options.no_passing,
            passing=offered(hand.offers, actions.Pass),
        )
