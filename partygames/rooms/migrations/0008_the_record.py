from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0007_room_rearranged")]

    operations = [
        migrations.AddField("room", "lost_game", models.BooleanField(default=False)),
        migrations.AddField("savedgame", "everyone", models.JSONField(default=list)),
        migrations.AddField("savedgame", "holders", models.JSONField(default=list)),
        migrations.AddField("savedgame", "answering", models.JSONField(default=list)),
        migrations.AddField("savedgame", "voidable_in", models.JSONField(default=dict)),
        migrations.AddField("sip", "counts", models.CharField(default="sips", max_length=16)),
        migrations.AddField("sip", "forfeit", models.TextField(blank=True, default="")),
        migrations.AddIndex("device", models.Index(fields=["key"], name="device_rooms")),
    ]
