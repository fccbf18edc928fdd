"""Plays many rooms at once while dropping links, repeating and delaying taps and killing the
server. The seed fixes the choices, but not how they interleave with real time.
"""

import argparse
import asyncio
import itertools
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from drills import FOLDER
from rig import audit
from rig.page import Move, Page, make_room
from rig.proxy import Proxy
from rig.server import Server

TABLES = [("chems", 4), ("cheat", 3), ("chems", 6), ("cheat", 7)]
QUICK = {
    "chems": {"first_row": 0.2, "next_row": 0.2, "all_done": 0.2, "suspense": 0.1, "points": 2},
    "cheat": {"wait": 0.05, "wait_two_decks": 0.05, "suspense": 0.1, "reveal": 0.2, "last_play": 1},
}
PLAYING = {"discard": 3, "take": 6, "lay": 3, "pass": 1, "done": 1, "ready": 3, "let_go": 3}
WEIGHTS = PLAYING | {"call": 0.15, "accuse": 1, "sweep": 0.3, "void": 0.02, "redeal": 0.02}
WEIGHTS |= {"pause": 0.02, "resume": 3, "rematch": 3, "move_seat": 0.01}
STUCK_AFTER_S = 30
_ids = itertools.count()


class Room:
    def __init__(self, wifi: Proxy, number: int, rng: Random) -> None:
        self.key, size = TABLES[number % len(TABLES)]
        cookies = [f"room{number}-guest{guest}" for guest in range(size)]
        self.code, self.rng = make_room(wifi, cookies), rng
        self.phones = [Page(wifi, self.code, "phone", cookie) for cookie in cookies]
        self.tv = Page(wifi, self.code, "table", f"room{number}-tv")
        self.evidence, self.moves = audit.Evidence(), 0
        self.outcomes: Counter[str] = Counter()
        for page in self.pages:
            page.on_frame = partial(self._saw, page)

    @property
    def pages(self) -> list[Page]:
        return [*self.phones, self.tv]

    def tally(self) -> dict[str, int]:
        lines = self.tv.find(".//*[@data-player]")
        return {line.attrib["data-player"]: int(line.attrib["data-sips"]) for line in lines}

    async def begin(self) -> None:
        host = self.phones[0]
        await host.live.wait()
        for option, value in QUICK[self.key].items():
            args = {"key": self.key, "option": option, "value": str(value)}
            assert await host.tap(Move("set_option", args)) == ""
        assert await host.tap(Move("start", {"key": self.key})) == ""

    async def play(self, phone: Page) -> None:
        while True:
            await asyncio.sleep(self.rng.uniform(0.05, 0.4))
            moves = [move for move in phone.moves() if move.verb in WEIGHTS]
            weights = [WEIGHTS[move.verb] for move in moves]
            if not phone.live.is_set() or self.rng.random() >= sum(weights):
                continue
            (move,) = self.rng.choices(moves, weights)
            if hand := move.args.get("cards"):
                move.args["cards"] = self.rng.sample(hand, self.rng.randint(1, min(4, len(hand))))
            tap_id = f"c{next(_ids)}"
            refusal = await phone.tap(move, tap_id)
            self.outcomes[{"": "counted", None: "unanswered"}.get(refusal, "refused")] += 1
            if refusal == "":
                self.evidence.counted.add((phone.cookie, tap_id))
                self.moves += move.verb in PLAYING

    def _saw(self, page: Page, frame: str) -> None:
        # A frame that starts a game names it; any other is about the game on the screen.
        _before, named, after = frame.partition('data-game="')
        self.evidence.note(int(after.partition('"')[0]) if named else page.game, frame)


async def within(seconds: float, condition: Callable[[], object]) -> bool:
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        await asyncio.sleep(0.05)
    return True


class Night:
    def __init__(self, server: Server, wifi: Proxy, rooms: int, rng: Random) -> None:
        self.server, self.wifi, self.rng = server, wifi, rng
        self.rooms = [Room(wifi, number, Random(rng.random())) for number in range(rooms)]
        self.faults: list[str] = []
        self.kills = 0

    @property
    def outcomes(self) -> Counter[str]:
        return sum((room.outcomes for room in self.rooms), Counter())

    async def run(self, kills: int, taps: int) -> None:
        async with asyncio.TaskGroup() as group:
            pages = (page for room in self.rooms for page in room.pages)
            links = [group.create_task(page.stay_connected()) for page in pages]
            await asyncio.gather(*(room.begin() for room in self.rooms))
            players = [group.create_task(r.play(phone)) for r in self.rooms for phone in r.phones]
            while self.kills < kills and not self.faults:
                await self._suffer_until(taps * (self.kills + 1) // kills)
                await asyncio.sleep(self.rng.uniform(0, 0.3))
                self.server.kill()
                self.kills += 1
                # Time for what was on its way to reach the screens.
                await asyncio.sleep(0.3)
                for room in self.rooms:
                    self.faults += audit.faults(room.code, room.evidence)
                await asyncio.to_thread(self.server.start)
                await self._expect_every_room_to_move()
            for player in players:
                player.cancel()
            for room in self.rooms:
                differs = partial(lambda r: audit.tally_faults(r.code, r.tally()), room)
                # A sweep may be on its way to the TV, but a wrong tally stays wrong.
                if not await within(5, partial(lambda check: not check(), differs)):
                    self.faults += differs()
            for link in links:
                link.cancel()
        if "Traceback" in self.server.console:
            self.faults.append(f"the server logged a traceback:\n{self.server.console}")

    async def _suffer_until(self, counted: int) -> None:
        wifi, rng = self.wifi, self.rng
        end = time.monotonic() + 10 * STUCK_AFTER_S
        while True:
            wifi.repeats = rng.random() < 0.5
            wifi.lag = lambda: rng.uniform(0, 0.25) if rng.random() < 0.05 else 0
            wifi.drop(lambda: rng.random() < 0.03)
            await asyncio.sleep(0.4)
            if self.outcomes["counted"] >= counted:
                return
            if time.monotonic() > end:
                self.faults.append("the rooms have stopped")
                return

    async def _expect_every_room_to_move(self) -> None:
        before = {room: room.moves for room in self.rooms}

        def still() -> list[str]:
            return [f"{room.code}: stuck" for room in self.rooms if room.moves == before[room]]

        await within(STUCK_AFTER_S, lambda: not still())
        self.faults += still()


def main() -> None:
    parser = argparse.ArgumentParser("scripts/chaos.py", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rooms", type=int, default=12)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--taps", type=int, default=20_000, help="the least that must count")
    parser.add_argument("--check", action="store_true", help="exit 1 on any fault")
    flags = parser.parse_args()
    server = Server(FOLDER).start()
    wifi = Proxy(server)
    try:
        night = Night(server, wifi, flags.rooms, Random(flags.seed))
        asyncio.run(night.run(flags.kills, flags.taps))
    finally:
        wifi.stop()
        server.kill()
    taps, shown = night.outcomes, sum(len(room.evidence.shown) for room in night.rooms)
    print(*night.faults, f"Taps: {dict(taps)}. Moves seen on screens: {shown}.", sep="\n")
    print(f"{len(night.faults)} faults in {night.kills} kills and {taps['counted']} counted taps")
    sys.exit(flags.check and bool(night.faults))


if __name__ == "__main__":
    main()
