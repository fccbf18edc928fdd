from collections import Counter
from typing import Any

from django.db import migrations


def count(apps: Any, _schema_editor: Any) -> None:
    for room in apps.get_model("rooms", "Room").objects.iterator():
        seats = room.matches.values_list("seats", flat=True)
        for player, played in Counter(player for each in seats for player in each).items():
            room.players.filter(number=player).update(matches_played=played)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0014_seats_and_pace")]

    operations = [migrations.RunPython(count)]
