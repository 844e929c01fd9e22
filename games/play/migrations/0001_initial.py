import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import common.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("turn_seconds", models.PositiveIntegerField(default=86400)),
                ("max_strikes", models.PositiveSmallIntegerField(default=3)),
                (
                    "on_absence",
                    models.CharField(
                        choices=[("stand_in", "Stand In"), ("remove", "Remove")],
                        default="stand_in",
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                            ("annulled", "Annulled"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("is_public", models.BooleanField(default=False)),
                ("is_rated", models.BooleanField(default=False)),
                ("awaits_rating", models.BooleanField(default=False)),
                (
                    "state",
                    common.fields.DocumentField(
                        editable=False, help_text="The engine's state, with the seed and every hand."
                    ),
                ),
                (
                    "seating",
                    common.fields.DocumentField(
                        editable=False, help_text="Each seat's occupant, strikes and standing orders."
                    ),
                ),
                ("forfeit", models.TextField(blank=True, help_text="Dealt to the loser of the last round.")),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "moved_version",
                    models.PositiveIntegerField(default=0, help_text="The last version that held a move."),
                ),
                ("turn_seat", models.PositiveSmallIntegerField(null=True)),
                ("turn_started_at", models.DateTimeField(null=True)),
                (
                    "turn_quiet_hours",
                    models.CharField(blank=True, help_text="As when the turn began.", max_length=80),
                ),
                ("turn_is_announced", models.BooleanField(default=False)),
                ("deadline", models.DateTimeField(help_text="Null once ended, and while paused.", null=True)),
                ("remind_at", models.DateTimeField(null=True)),
                (
                    "last_outage",
                    models.PositiveBigIntegerField(default=0, help_text="The id of the last one credited."),
                ),
                (
                    "wake_at",
                    models.DateTimeField(help_text="When a worker must next look at the game.", null=True),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "changed_at",
                    models.DateTimeField(db_index=True, help_text="The time of the last public change."),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "named_by",
                    models.ForeignKey(
                        db_index=False,
                        help_text="Who typed the name. It is erased with their account.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game", "version", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("format", models.PositiveSmallIntegerField(default=1)),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("orders", "Orders"),
                            ("bot", "Bot"),
                            ("server", "Server"),
                        ],
                        max_length=10,
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("move", common.fields.DocumentField(null=True)),
                (
                    "events",
                    common.fields.DocumentField(
                        help_text="With their secrets: show them only through the presenters."
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="play.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("created_at", models.DateTimeField()),
                (
                    "game_status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                            ("annulled", "Annulled"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("score", models.PositiveIntegerField(default=0)),
                ("is_winner", models.BooleanField(default=False)),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        help_text="Null for a bot.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("wake_at__isnull", False)), fields=["wake_at"], name="game_to_wake"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("awaits_rating", True)), fields=["ended_at"], name="game_to_rate"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("named_by__isnull", False)), fields=["named_by"], name="game_named_by"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["account", "created_at"], name="seat_by_account"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                fields=["account", "game_status", "created_at"], name="seat_by_account_and_status"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="seat_number_once"),
        ),
    ]
