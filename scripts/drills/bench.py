"""Plays real games over real sockets against a real server, then the same against bare Daphne."""

import argparse
import asyncio
import contextlib
import itertools
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path

from drills import FOLDER
from partygames.server import allow_many_sockets
from rig import load, services
from rig.load import Figures, Table
from rig.page import make_room
from rig.server import Server, Site, free_port, is_listening, wait_for_start

HEADING = (
    "game    workers rooms   p50 ms   p99 ms  CPU ms   bytes  memory MB   taps refused lost"
    "   floor p50    p99    CPU"
)
ABANDONED, BATCH = 1000, 100
# Rooms, and whether each room's screens are spread over both workers or routed to one.
ON_TWO_WORKERS = ((50, True), (100, True), (100, False))


@contextlib.contextmanager
def serving(count: int = 1, database: str = "", redis: str = "") -> Iterator[list[Server]]:
    """Each room is made from an address of its own, as a proxy would report it."""
    with contextlib.ExitStack() as stack:
        folder, servers = Path(tempfile.mkdtemp(dir=FOLDER)), []
        for _ in range(count):
            server = Server(folder, database, redis, True, (), trusted_proxies="127.0.0.1")
            servers.append(server.start())
            stack.callback(server.kill)
        yield servers
        assert not any("Traceback" in server.console for server in servers), servers[0].console


class Floor:
    def __init__(self, size: int) -> None:
        self.port, self.url = free_port(), ""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "rig.floor", str(self.port), str(size)]
        )
        wait_for_start(self.process, lambda: is_listening(self.port), 30)
        assert self.process.poll() is None, "the floor did not start"


@contextlib.asynccontextmanager
async def seated(
    sites: Sequence[Site], game: str | None, numbers: range, spread: bool = True
) -> AsyncIterator[list[Table]]:
    tables: list[Table] = []
    links: list[asyncio.Task[None]] = []
    try:
        for number in numbers:
            code, address = str(number), f"10.0.{number // 256}.{number % 256}"
            if game:
                cookies = load.cookies(number)
                code = await asyncio.to_thread(
                    make_room, sites[0], cookies, X_Forwarded_For=address
                )
            serving_it = sites if spread else [sites[number % len(sites)]]
            tables.append(table := Table(serving_it, code, number, game))
            links += [asyncio.create_task(page.stay_connected()) for page in table.pages]
            await asyncio.wait_for(table.begin(), 60)
        yield tables
    finally:
        for link in links:
            link.cancel()
        await asyncio.gather(*links, return_exceptions=True)


async def compare(
    servers: list[Server], game: str, rooms: int, seconds: int, spread: bool = True
) -> tuple[Figures, Figures]:
    async with seated(servers, game, range(rooms), spread) as tables:
        ours = await load.measure(tables, [server.process.pid for server in servers], seconds)
    for server in servers:
        server.kill()
    floor = Floor(round(ours.bytes_a_screen))
    try:
        async with seated([floor], None, range(rooms)) as tables:
            bare = await load.measure(tables, [floor.process.pid], seconds)
    finally:
        floor.process.kill()
        floor.process.wait()
    workers = f"{len(servers)} {'spread' if spread else 'routed'}" if len(servers) > 1 else "1"
    print(
        f"{game:6} {workers:>8} {rooms:5} {ours.p50_ms:8.1f} {ours.p99_ms:8.1f}"
        f" {ours.cpu_ms:7.2f} {ours.bytes_a_screen:7.0f} {ours.memory_mb:10.0f} {ours.taps:6}"
        f" {ours.refused:7} {ours.lost + bare.lost:4}"
        f" {bare.p50_ms:11.1f} {bare.p99_ms:6.1f} {bare.cpu_ms:6.2f}",
        flush=True,
    )
    return ours, bare


async def abandon_rooms(server: Server) -> list[float]:
    """Memory after each batch has been played in, left, and forgotten."""
    readings = []
    for first in range(0, ABANDONED, BATCH):
        async with seated([server], "chems", range(first, first + BATCH)) as tables:
            await asyncio.gather(*(table.play(1) for table in tables))
        # A room stays loaded for 30 s after everyone has left, so batches would overlap.
        await asyncio.sleep(32)
        readings.append(load.memory_mb([server.process.pid]))
    print(f"Memory after each {BATCH} rooms made and abandoned:", *(f"{mb:.0f}" for mb in readings))
    return readings


def judge(
    runs: dict[tuple[str, int], tuple[Figures, Figures]], readings: list[float]
) -> list[tuple[str, float, float]]:
    """Each target's name, the figure, and the most that it may be."""
    (chems, floor), ten = runs["chems", 100], runs["chems", 10][0]
    at_100 = [pair for (_game, rooms), pair in runs.items() if rooms == 100]
    return [
        ("CPU a Chems tap, times the floor", chems.cpu_ms / floor.cpu_ms, 5),
        ("p99, times the floor's", max(ours.p99_ms / bare.p99_ms for ours, bare in at_100), 10),
        ("CPU a Chems tap, times that at 10 rooms", chems.cpu_ms / ten.cpu_ms, 1.2),
        ("Bytes a screen a Chems tap", chems.bytes_a_screen, 1000),
        ("Memory, MB", max(*(ours.memory_mb for ours, _bare in at_100), *readings), 200),
        ("Memory after 1,000 rooms, times that after 300", readings[-1] / readings[2], 1.05),
    ]


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench.py", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=load.OPTIONS, default=list(load.OPTIONS))
    parser.add_argument("--rooms", nargs="+", type=int, help="just these sizes, on one worker")
    parser.add_argument("--seconds", type=int, default=20, help="of play at each size")
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    flags = parser.parse_args()
    if flags.check and (flags.rooms or "chems" not in flags.games):
        parser.error("--check needs Chems and every size")
    allow_many_sockets()
    print(HEADING)
    runs = {}
    for game in flags.games:
        for rooms in flags.rooms or (1, 10, 100, 200):
            with serving() as servers:
                runs[game, rooms] = asyncio.run(compare(servers, game, rooms, flags.seconds))
    every = list(runs.values())
    if flags.rooms or "chems" not in flags.games:
        return
    if missing := services.missing("postgres", "redis-server"):
        print(f"Two workers were NOT measured. {missing}")
    else:
        for game, (rooms, spread) in itertools.product(flags.games, ON_TWO_WORKERS):
            with (
                services.Postgres() as db,
                services.Redis() as redis,
                serving(2, db.url, redis.url) as two,
            ):
                every.append(asyncio.run(compare(two, game, rooms, flags.seconds, spread)))
    with serving() as (server,):
        readings = asyncio.run(abandon_rooms(server))
    targets = judge(runs, readings)
    targets.append(("Taps that never arrived", sum(a.lost + b.lost for a, b in every), 0))
    for name, figure, most in targets:
        print(f"{name:48} {figure:8.2f}  at most {most}{'' if figure <= most else ', MISSED'}")
    missed = sum(figure > most for _name, figure, most in targets)
    p99 = runs["chems", 100][0].p99_ms
    print(
        f"{missed} targets missed; Chems at 100 rooms:",
        f"{targets[0][1]:.1f}× the floor's CPU, p99 {p99:.1f} ms",
    )
    sys.exit(flags.check and bool(missed))


if __name__ == "__main__":
    main()
