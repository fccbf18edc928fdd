"""A bot that follows a person's seat without playing it, so that a test can script the game."""

from dataclasses import replace
from random import Random

from partygames.games import seated_bots
from partygames.games.contract import Level, Timer


class Understudy:
    def __init__(self, party, name, level="sharp", seed=0):
        self._party, self._seat, self._rng = party, party.seated.index(name), Random(seed)
        self._game = party.room.match.game
        self._mind, self._heard = (
            seated_bots.SeatedBot(Level(level), self._game.bot.memory_type()),
            0,
        )

    @property
    def memory(self):
        self._catch_up()
        return self._mind.memory

    def look(self):
        """What it would do now."""
        self._catch_up()
        context = replace(self._party.context, rng=self._rng)
        self._mind, action = seated_bots.decide(
            self._game, self._mind, self._seat, Timer("", (), 0), self._party.state, context
        )
        return action

    def _catch_up(self):
        for entry in self._party.entries[self._heard :]:
            self._mind = seated_bots.hear(
                self._game, self._mind, self._seat, entry.event, self._rng
            )
        self._heard = len(self._party.entries)


def understudies(party, name, level="sharp", count=20):
    """Several, since a bot misses things and makes some choices at random."""
    return [Understudy(party, name, level, seed) for seed in range(count)]


def choices(party, name, level="sharp", count=20):
    return [bot.look() for bot in understudies(party, name, level, count)]
