"""Where the seats go round the TV's table."""

import pytest

from partygames.games.layout import fragment, round_table

SIDES = ("ring-top", "ring-right", "ring-bottom", "ring-left")


def sides(count):
    """The seats on each side, clockwise from the top."""
    seats = [fragment(str(seat), "seat") for seat in range(count)]
    parts = {part.id: part for part in round_table(seats, fragment("felt", "felt")).children}
    return [[int(seat.id) for seat in parts[side].children] for side in SIDES]


@pytest.mark.parametrize("count", range(3, 13))
def test_every_seat_is_shown_once_in_clockwise_order_and_no_side_is_crowded(count):
    top, right, bottom, left = sides(count)
    assert [*top, *right, *bottom, *left] == list(range(count))
    assert 1 <= len(left) == len(right) <= 2
    assert len(bottom) <= len(top) <= 4


@pytest.mark.parametrize("count", [4, 6, 8, 10])
def test_partners_face_each_other(count):
    top, right, bottom, left = sides(count)
    assert [seat + count // 2 for seat in top] == bottom
    assert [seat + count // 2 for seat in right] == left
