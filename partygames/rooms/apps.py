from django.apps import AppConfig

from partygames.games.registry import GAMES


class RoomsConfig(AppConfig):
    name = "partygames.rooms"

    def ready(self) -> None:
        # It imports the models, which are only now loaded.
        from partygames.rooms.commands import taps

        taps.check_verbs(GAMES.values())
