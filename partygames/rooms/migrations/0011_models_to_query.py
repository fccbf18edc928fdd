import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rooms', '0010_plain_names'),
    ]

    operations = [
        migrations.AddField(
            model_name='event',
            name='public',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='player',
            name='sip_limit',
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='player',
            name='water',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='room',
            name='approved_tvs',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='room',
            name='counts',
            field=models.CharField(choices=[('sips', 'Sips'), ('points', 'Points'), ('forfeits', 'Forfeits')], default='sips', max_length=16),
        ),
        migrations.AddField(
            model_name='room',
            name='forfeit',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.AddField(
            model_name='room',
            name='pace',
            field=models.CharField(choices=[('normal', 'Normal'), ('slow', 'Slow'), ('off', 'Off')], default='normal', max_length=16),
        ),
        migrations.AddField(
            model_name='room',
            name='tv_count',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='room',
            name='wifi_name',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.AddField(
            model_name='room',
            name='wifi_password',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.AddField(
            model_name='signalnote',
            name='gesture',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='signalnote',
            name='gesture_news_in',
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='team',
            name='players',
            field=models.ManyToManyField(related_name='teams', to='rooms.player'),
        ),
        migrations.AlterField(
            model_name='device',
            name='asks_for',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='requests', to='rooms.player'),
        ),
        migrations.AlterField(
            model_name='device',
            name='lost',
            field=models.CharField(blank=True, choices=[('', 'No'), ('removed', 'Removed'), ('replaced', 'Replaced')], max_length=16),
        ),
        migrations.AlterField(
            model_name='device',
            name='player',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='devices', to='rooms.player'),
        ),
        migrations.AlterField(
            model_name='device',
            name='rights',
            field=models.PositiveSmallIntegerField(choices=[(0, 'None'), (1, 'Cohost'), (2, 'Host')], default=0),
        ),
        migrations.AlterField(
            model_name='device',
            name='room',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='devices', to='rooms.room'),
        ),
        migrations.AlterField(
            model_name='event',
            name='room',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='events', to='rooms.room'),
        ),
        migrations.AlterField(
            model_name='match',
            name='paused',
            field=models.CharField(blank=True, choices=[('', 'No'), ('host', 'By host'), ('idle', 'Idle'), ('lesson', 'Lesson')], max_length=16),
        ),
        migrations.AlterField(
            model_name='match',
            name='room',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='rooms.room'),
        ),
        migrations.AlterField(
            model_name='player',
            name='bot',
            field=models.CharField(choices=[('easy', 'Easy'), ('sharp', 'Sharp')], max_length=16, null=True),
        ),
        migrations.AlterField(
            model_name='player',
            name='part',
            field=models.CharField(choices=[('plays', 'Plays'), ('deals', 'Deals'), ('watches', 'Watches')], max_length=16),
        ),
        migrations.AlterField(
            model_name='player',
            name='room',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='players', to='rooms.room'),
        ),
        migrations.AlterField(
            model_name='sip',
            name='counts',
            field=models.CharField(choices=[('sips', 'Sips'), ('points', 'Points'), ('forfeits', 'Forfeits')], default='sips', max_length=16),
        ),
        migrations.AlterField(
            model_name='sip',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sips', to='rooms.event'),
        ),
    ]
