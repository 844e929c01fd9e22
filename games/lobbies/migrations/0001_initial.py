import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.lobbies.invite_codes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Lobby",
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
                        choices=[("open", "Open"), ("started", "Started"), ("closed", "Closed")],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[("private", "Private"), ("public", "Public")],
                        default="private",
                        max_length=10,
                    ),
                ),
                ("max_players", models.PositiveSmallIntegerField(default=4)),
                ("preset", models.CharField(default="classic", max_length=20)),
                ("rules", models.JSONField(help_text="Every option, spelled out.")),
                (
                    "invite_code",
                    models.CharField(default=games.lobbies.invite_codes.new_code, max_length=9, unique=True),
                ),
                ("min_reliability", models.PositiveSmallIntegerField(default=0, help_text="A percentage.")),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lobby",
                        to="play.game",
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("kicked", models.ManyToManyField(blank=True, related_name="+", to=settings.AUTH_USER_MODEL)),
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
                (
                    "rematch_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematches",
                        to="play.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "lobbies",
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player_id",
                    models.UUIDField(
                        default=uuid.uuid4, help_text="The account's id, or one made up for a bot."
                    ),
                ),
                ("bot_level", models.CharField(blank=True, max_length=10)),
                ("bot_name", models.CharField(blank=True, max_length=20)),
                (
                    "color",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("green", "Green"),
                            ("yellow", "Yellow"),
                            ("purple", "Purple"),
                            ("orange", "Orange"),
                            ("teal", "Teal"),
                            ("pink", "Pink"),
                            ("brown", "Brown"),
                            ("grey", "Grey"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "lobby",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="lobbies.lobby",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="lobby",
            index=models.Index(
                condition=models.Q(("status", "open")), fields=["expires_at"], name="lobby_to_expire"
            ),
        ),
        migrations.AddIndex(
            model_name="lobby",
            index=models.Index(
                condition=models.Q(("named_by__isnull", False)), fields=["named_by"], name="lobby_named_by"
            ),
        ),
        migrations.AddIndex(
            model_name="lobby",
            index=models.Index(
                condition=models.Q(("status", "open"), ("visibility", "public")),
                fields=["created_at"],
                name="lobby_listed",
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("lobby", "player_id"), name="member_once"),
        ),
    ]
