from collections import Counter
from typing import Any

from django.db import migrations


def keep_the_record(apps: Any, _schema_editor: Any) -> None:
    """Nothing says who held a seat earlier or what a sip counted as, so today's are assumed."""
    Player, Sip = apps.get_model("rooms", "Player"), apps.get_model("rooms", "Sip")
    for room in apps.get_model("rooms", "Room").objects.iterator():
        unit = room.house.get("unit", {})
        if unit:
            Sip.objects.filter(player__room=room).update(**unit)
        people = set(Player.objects.filter(room=room, bot=None).values_list("number", flat=True))
        for game in apps.get_model("rooms", "SavedGame").objects.filter(room=room):
            name_holders(game, people)
            game.voidable_in = unit
            if (game.key, game.format) == ("cheat", 1):
                game.story, game.format = cheat_story(game.story), 2
            game.save()


def name_holders(game: Any, people: set[int]) -> None:
    game.everyone = [{"seat": seat, "player": player} for seat, player in enumerate(game.seats)]
    game.holders = list(range(len(game.seats)))
    for seat, (player, mind) in enumerate(zip(game.seats, game.minds)):
        if mind and player in people:
            game.holders[seat] = len(game.everyone)
            game.everyone.append({"seat": seat, "player": player, "stand_in": True})
    game.answering = game.holders


def cheat_story(old: dict[str, Any]) -> dict[str, Any]:
    made = Counter(seat for seat, _right in old.get("calls", ()))
    right = Counter(seat for seat, was_right in old.get("calls", ()) if was_right)
    return {
        "pile": old.get("pile", 0),
        "uncaught": [{"liar": lie.pop("seat"), **lie} for lie in old.get("uncaught", ())],
        "calls": [{"caller": seat, "right": right[seat], "made": made[seat]} for seat in made],
    }


class Migration(migrations.Migration):
    dependencies = [("rooms", "0008_the_record")]

    operations = [migrations.RunPython(keep_the_record)]
