from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0009_fill_in_the_record")]

    operations = [
        migrations.RemoveConstraint("savedgame", "savedgame_number"),
        migrations.RemoveConstraint("team", "team_number"),
        migrations.RenameModel("SavedGame", "Match"),
        migrations.RenameField("match", "minds", "bots"),
        migrations.RenameField("team", "game", "match"),
        migrations.RenameField("room", "rearranged", "last_full_save"),
        migrations.RenameField("room", "games", "match_count"),
        migrations.RenameField("room", "events", "event_count"),
        migrations.RenameField("room", "in_game", "in_match"),
        migrations.RenameField("room", "lost_game", "lost_match"),
        migrations.RenameField("player", "last_game", "last_match"),
        migrations.RenameField("device", "table", "tv"),
        migrations.RenameField("event", "game", "match_number"),
        migrations.AddConstraint(
            "match", models.UniqueConstraint(fields=("room", "number"), name="match_number")
        ),
        migrations.AddConstraint(
            "team", models.UniqueConstraint(fields=("match", "number"), name="team_number")
        ),
    ]
