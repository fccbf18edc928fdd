"""The tables. `store` reads and writes them, and `state` says what each field means."""

from django.db import models
from django.utils import timezone


class Room(models.Model):
    code = models.CharField(primary_key=True, max_length=8)
    version = models.PositiveBigIntegerField(default=0)
    # The latest version that changed anything but the row of the game in play.
    rearranged = models.PositiveBigIntegerField(default=0)
    active_at = models.DateTimeField(default=timezone.now)
    locked = models.BooleanField(default=False)
    hostless = models.BooleanField(default=False)
    announcement = models.JSONField(null=True)
    options = models.JSONField(default=dict)
    house = models.JSONField(default=dict)
    intakes = models.JSONField(default=dict)
    dealers = models.JSONField(default=dict)
    games = models.PositiveIntegerField(default=0)
    events = models.PositiveBigIntegerField(default=0)
    results = models.JSONField(default=list)
    in_game = models.BooleanField(default=False)
    lost_game = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.code


class Numbered(models.Model):
    """A row that its room numbers, so that a change can name it before it is saved."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveBigIntegerField()

    class Meta:
        abstract = True
        constraints = (models.UniqueConstraint(fields=("room", "number"), name="%(class)s_number"),)

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.number}"


class Player(Numbered):
    name = models.TextField()
    place = models.IntegerField()
    part = models.CharField(max_length=16)
    removed = models.BooleanField(default=False)
    taught = models.JSONField(default=list)
    bot = models.CharField(max_length=16, null=True)  # noqa: DJ001 (null is a person)
    last_game = models.PositiveIntegerField(default=0)


class Device(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    # The digest of its cookie.
    key = models.CharField(max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    rights = models.PositiveSmallIntegerField(default=0)
    table = models.PositiveIntegerField(default=0)
    away = models.BooleanField(default=False)
    lost = models.CharField(max_length=16, blank=True)
    asks_for = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    digits = models.CharField(max_length=8, blank=True)
    heard_ms = models.BigIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("room", "key"), name="device_key"),)
        # The home page lists a browser's own rooms.
        indexes = (models.Index(fields=("key",), name="device_rooms"),)

    def __str__(self) -> str:
        return f"device {self.pk}"


class SavedGame(Numbered):
    key = models.CharField(max_length=32)
    format = models.PositiveSmallIntegerField()
    seats = models.JSONField()
    state = models.JSONField()
    story = models.JSONField(default=dict)
    minds = models.JSONField(default=list)
    everyone = models.JSONField(default=list)
    holders = models.JSONField(default=list)
    answering = models.JSONField(default=list)
    deadlines = models.JSONField()
    paused = models.CharField(max_length=16, blank=True)
    voidable = models.JSONField()
    voidable_in = models.JSONField(default=dict)
    charged = models.JSONField(default=list)
    lesson = models.BooleanField(default=False)


class Team(models.Model):
    """Seat `number` of a saved game, and the seat opposite."""

    game = models.ForeignKey(SavedGame, models.CASCADE, related_name="teams", db_index=False)
    number = models.PositiveSmallIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("game", "number"), name="team_number"),)

    def __str__(self) -> str:
        return f"team {self.number}"


class SignalNote(models.Model):
    team = models.OneToOneField(Team, models.CASCADE, related_name="note")
    text = models.TextField(blank=True)
    withheld_from = models.JSONField(default=list)
    revealed_by = models.JSONField(default=list)

    def __str__(self) -> str:
        # Never the text: this may reach a log.
        return f"note {self.pk}"


class Event(Numbered):
    game = models.PositiveIntegerField()
    kind = models.CharField(max_length=64)
    at_ms = models.BigIntegerField()
    # The seats that may know of it, or null for everyone.
    audience = models.JSONField(null=True)
    data = models.JSONField()


class Sip(models.Model):
    """The ledger. Lines are only ever added: a void or a correction is a negative one."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ledger")
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    sips = models.IntegerField()
    # What the tally counted when this line was written.
    counts = models.CharField(max_length=16, default="sips")
    forfeit = models.TextField(blank=True, default="")

    def __str__(self) -> str:
        return f"{self.sips:+} sips"


class Receipt(models.Model):
    """A tap that has counted, so that a second delivery does not."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    tap = models.CharField(max_length=64)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("room", "tap"), name="receipt_tap"),)

    def __str__(self) -> str:
        return self.tap


class OwnerLink(models.Model):
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "the owner's link"
