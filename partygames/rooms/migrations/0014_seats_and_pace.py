from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0013_without_the_old_columns"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="dealer",
            field=models.PositiveBigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="matches_played",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="water_shown",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="room",
            name="ceiling",
            field=models.PositiveIntegerField(default=240),
        ),
        migrations.AddField(
            model_name="room",
            name="drinking",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="room",
            name="odd_guest",
            field=models.CharField(
                choices=[("bot", "Gets a bot"), ("deals", "Deals")], default="bot", max_length=16
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="winners_stay",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="player",
            name="part",
            field=models.CharField(
                choices=[
                    ("plays", "Plays"),
                    ("deals", "Deals"),
                    ("watches", "Watches"),
                    ("spare", "Spare"),
                ],
                max_length=16,
            ),
        ),
    ]
