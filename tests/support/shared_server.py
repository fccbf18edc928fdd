"""The real command, made fit to outlive the tests that use it."""

from partygames import cli
from partygames.hosting import claim
from tests.support.room_codes import SERVER_INITIALS, NewCodes


def draw_new_codes(_port):
    # This needs the settings, which are ready only once the command has started.
    from partygames.rooms import codes

    draw, source = codes.draw, NewCodes(SERVER_INITIALS)
    codes.draw = lambda rooms, _rng: draw(rooms, source)


if __name__ == "__main__":
    # It takes no claim, because `own_server` runs the real command on the same database.
    claim.take, claim.note_port = draw_new_codes, lambda _port: None
    cli.main()
