from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rooms", "0012_fill_in_the_columns")]

    operations = [
        migrations.RemoveField("room", "house"),
        migrations.RemoveField("room", "intakes"),
    ]
