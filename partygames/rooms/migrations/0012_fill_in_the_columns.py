from typing import Any

from django.db import migrations


def fill_in(apps: Any, _schema_editor: Any) -> None:
    for room in apps.get_model("rooms", "Room").objects.iterator():
        settings_into_columns(room)
        for player, choice in room.intakes.items():
            chosen = {"water": choice.get("water", False), "sip_limit": choice.get("limit")}
            room.players.filter(number=int(player)).update(**chosen)
        for match in room.matches.all():
            seat_the_teams(room, match)
            if (match.key, match.format) == ("chems", 1):
                gestures_onto_notes(apps.get_model("rooms", "SignalNote"), match)


def settings_into_columns(room: Any) -> None:
    unit, wifi = room.house.get("unit", {}), room.house.get("wifi") or {}
    room.counts, room.forfeit = unit.get("counts", "sips"), unit.get("forfeit", "")
    room.wifi_name, room.wifi_password = wifi.get("name", ""), wifi.get("password", "")
    room.pace = room.house.get("pace", "normal")
    room.tv_count, room.approved_tvs = room.house.get("tables", 0), room.house.get("approved", [])
    room.results = [{"match": result.pop("game"), **result} for result in room.results]
    room.save()


def seat_the_teams(room: Any, match: Any) -> None:
    for team in match.teams.all():
        pair = match.seats[team.number :: len(match.seats) // 2]
        team.players.set(room.players.filter(number__in=pair))


def gestures_onto_notes(SignalNote: Any, match: Any) -> None:
    for signal in match.state.pop("signals", ()):
        note = SignalNote.objects.filter(team__match=match, team__number=signal["team"])
        note.update(gesture=signal["gesture"], gesture_news_in=signal.get("news_in"))
    match.format = 2
    match.save()


class Migration(migrations.Migration):
    dependencies = [("rooms", "0011_models_to_query")]

    operations = [migrations.RunPython(fill_in)]
