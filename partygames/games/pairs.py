"""Games in pairs. Partners sit opposite, so a seat decides its team."""

from partygames.games.contract import Seat


def team_of(seat: Seat, seats: int) -> int:
    return seat % (seats // 2)


def partner_of(seat: Seat, seats: int) -> Seat:
    return (seat + seats // 2) % seats
