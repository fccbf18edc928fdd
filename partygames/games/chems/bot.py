"""A bot for Chems.

It looks up every second or two and does the most pressing thing: call on its partner's signal,
call Gotcha on evidence, signal its own four, exchange, send a decoy, or say that it is done. It
waits for the row to be still before it exchanges, so that people can follow a table of bots.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from partygames.games.cards import rank_of
from partygames.games.chems import actions, calls, collecting
from partygames.games.chems.memory import Memory, notice
from partygames.games.chems.state import GESTURES, HAND_SIZE, IN_PLAY, Phase, Shout
from partygames.games.chems.visibility import SeatView, TableView
from partygames.games.contract import Action, Bot, Level, Moment, Seat, offered
from partygames.games.pairs import partner_of, team_of

Choice = tuple[Memory, Action | None]
# The chance, at one look, that it does each thing.
SEES_SIGNAL = {Level.EASY: 0.7, Level.SHARP: 1}
SEES_CARD = {Level.EASY: 0.7, Level.SHARP: 1}
ACTS_ON_THREE_TAKES = {Level.EASY: 0.05, Level.SHARP: 0.15}
DECOYS = 0.06
STIRS = 0.35
# When the row keeps changing it exchanges all the same, after this many looks a bot.
LOOKS_WAITED_A_BOT = 2
# With less time than this before a sweep, the row would be gone while it waited.
LEAST_QUIET_S = 9
SLOWER_FOR_A_NEWCOMER = 1.5


def moment(table: TableView, seat: Seat) -> Moment | None:
    """Each kind of moment has its own number, by which the tournament gives it a person's speed."""
    place = table.places[seat]
    if table.phase in IN_PLAY:
        slower = SLOWER_FOR_A_NEWCOMER if any(each.person.newcomer for each in table.places) else 1
        if place.cards < HAND_SIZE:
            return Moment((table.round, 1), 1.5 * slower, 2.2 * slower, repeats=True)
        return Moment((table.round, 2), 1.3 * slower, 2.8 * slower, repeats=True)
    if table.phase is Phase.NAMING and table.call and table.call.caller.seat == seat:
        return Moment((table.round, 3), 0.6, 0.95)
    if table.phase is Phase.HUDDLE and not place.ready:
        return Moment((table.round, 5), 0.6, 1.5)
    if table.phase is Phase.VERDICT and not place.ready:
        return Moment((table.round, 4), 3, 5)
    return None


def choose(memory: Memory, table: TableView, hand: SeatView, level: Level, rng: Random) -> Choice:
    if hand.signal is None and offered(hand.offers, actions.PickSignal):
        return memory, actions.PickSignal(table.round, rng.choice(GESTURES))
    if table.phase is Phase.NAMING:
        opponents = calls.opponents(hand.seat, len(table.places))
        named = rng.choice(opponents) if memory.suspect is None else memory.suspect
        return memory, actions.Accuse(table.round, named)
    if table.phase not in IN_PLAY:
        return memory, offered(hand.offers, actions.Ready)

    four = calls.is_four_of_a_kind(hand.cards)
    news = memory.gestures[len(memory.gestures) - memory.fresh :]
    memory = replace(memory, fresh=0, lying_low=max(0, memory.lying_low - 1))
    tipped_off = (partner_of(hand.seat, len(table.places)), hand.signal) in news
    if tipped_off and rng.random() < SEES_SIGNAL[level]:
        return memory, actions.Call(table.round, Shout.DOUBLE if four else Shout.CHEMS)
    if (suspect := _suspect(memory, news, table, hand, level, rng)) is not None:
        return replace(memory, suspect=suspect), actions.Call(table.round, Shout.GOTCHA)
    if four and hand.signal is not None and not memory.lying_low:
        return replace(memory, lying_low=4), actions.Gesture(table.round, hand.signal)
    memory = _watch_the_row(memory, table, hand)
    if table.phase is Phase.EXCHANGE and not (four or memory.looks_waited):
        memory, move = _exchange(memory, table, hand, level, rng)
        if move:
            return memory, move
    if rng.random() < DECOYS:
        decoy = rng.choice([gesture for gesture in GESTURES if gesture != hand.signal])
        return memory, actions.Gesture(table.round, decoy)
    return memory, None if memory.looks_waited else offered(hand.offers, actions.Done)


def _watch_the_row(memory: Memory, table: TableView, hand: SeatView) -> Memory:
    """It goes by what everyone sees, so that its waiting says nothing of its cards."""
    seen = (table.row_number, table.exchanges, table.phase is Phase.EXCHANGE)
    bots = {place.person.seat: place.cards for place in table.places if place.person.bot}
    # A person may sit on three cards for a whole row, so only a bot's take is waited for.
    is_busy = seen != memory.row_seen or any(cards < HAND_SIZE for cards in bots.values())
    # The tournament's simulated people make a bot's choices, but wait for nobody.
    is_patient = hand.seat in bots and memory.looks_waited < LOOKS_WAITED_A_BOT * len(bots)
    has_time = table.options.quiet >= LEAST_QUIET_S
    waits = is_busy and is_patient and has_time and None not in hand.cards
    return replace(memory, row_seen=seen, looks_waited=memory.looks_waited + 1 if waits else 0)


def _suspect(
    memory: Memory,
    news: tuple[tuple[Seat, int], ...],
    table: TableView,
    hand: SeatView,
    level: Level,
    rng: Random,
) -> Seat | None:
    seats = len(table.places)
    elsewhere = {rank_of(card) for card in (*hand.cards, *table.row, *memory.swept) if card}
    for seat in calls.opponents(hand.seat, seats):
        if table.places[seat].cards < HAND_SIZE:
            continue
        for rank, takes in Counter(memory.ranks_of(seat)).items():
            likely = (
                takes == 3 and rank not in elsewhere and rng.random() < ACTS_ON_THREE_TAKES[level]
            )
            if takes == 4 or likely:
                return seat
        for gesture in (
            gesture for maker, gesture in news if maker == seat and level is Level.SHARP
        ):
            made = [gesture for maker, gesture in memory.gestures if maker == seat]
            overused = made[-3:] == [gesture] * 3
            if overused or memory.tell(team_of(seat, seats), gesture) >= 2:
                return seat
    return None


def _exchange(
    memory: Memory, table: TableView, hand: SeatView, level: Level, rng: Random
) -> Choice:
    if None in hand.cards:
        return memory, actions.Take(
            table.row_number, collecting.best_in_row(memory, table, hand, rng)
        )
    memory = collecting.aim(memory, table, hand, level, rng)
    wanted = any(card and rank_of(card) == memory.target for card in table.row)
    if not (wanted and rng.random() < SEES_CARD[level]):
        # Once a row it may pass a spare on, or every hand would block another's for ever.
        stirs = not memory.stirred and rng.random() < STIRS
        memory = replace(memory, stirred=True)
        if not stirs:
            return memory, None
    card = collecting.spare(memory, table, hand, rng)
    assert card is not None
    memory = replace(memory, discarded=card)
    if table.options.quick_swap:
        taken = collecting.best_in_row(memory, table, hand, rng)
        return memory, actions.Swap(table.row_number, taken, card)
    return memory, actions.Discard(table.row_number, card)


BOT = Bot(Memory, notice, moment, choose)
