import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("play", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("username", models.CharField(max_length=40)),
                ("display_name", models.CharField(blank=True, max_length=40)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("warn", "Warned"),
                            ("mute", "Muted"),
                            ("rename", "Renamed"),
                            ("suspend", "Suspended"),
                            ("ban", "Banned"),
                            ("lift_warning", "Warning lifted"),
                            ("lift_mute", "Mute lifted"),
                            ("lift_rename", "Name given back"),
                            ("lift_suspension", "Suspension lifted"),
                            ("lift_ban", "Ban lifted"),
                            ("remove_message", "Message removed"),
                            ("remove_player", "Removed from a game"),
                            ("extend_deadline", "Deadline extended"),
                            ("annul_game", "Game annulled"),
                            ("look_at_hands", "Hands looked at"),
                            ("uphold_report", "Report upheld"),
                            ("dismiss_report", "Report dismissed"),
                            ("appoint_moderator", "Made a moderator"),
                            ("appoint_admin", "Made an admin"),
                            ("dismiss_staff", "Taken off the staff"),
                        ],
                        max_length=20,
                    ),
                ),
                ("message_id", models.UUIDField(null=True)),
                (
                    "report_id",
                    models.UUIDField(
                        db_index=True, help_text="Not a foreign key: reports expire.", null=True
                    ),
                ),
                (
                    "seconds",
                    models.PositiveIntegerField(
                        help_text="Of a mute, a suspension or an extension.", null=True
                    ),
                ),
                ("reason", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                (
                    "moderator",
                    models.ForeignKey(
                        help_text="Null for the operator, at the command line.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "audit log",
                "permissions": (
                    ("view_reports", "Can read reports"),
                    ("view_players", "Can look players up"),
                    ("view_games", "Can watch any game and read its chat"),
                    ("view_audit_log", "Can read the audit log"),
                    ("settle_report", "Can settle a report"),
                    ("warn_player", "Can warn a player, and lift a warning"),
                    ("mute_player", "Can mute a player, and lift a mute"),
                    ("rename_player", "Can rename a player, and give the name back"),
                    ("suspend_player", "Can suspend a player, and lift a suspension"),
                    ("ban_player", "Can ban a player, and lift a ban"),
                    ("remove_message", "Can remove a message"),
                    ("remove_player", "Can remove a player from a game"),
                    ("extend_deadline", "Can extend a deadline"),
                    ("annul_game", "Can annul a game"),
                    ("look_at_hands", "Can look at the hands of a running game"),
                ),
                "default_permissions": (),
                "base_manager_name": "objects",
                "indexes": [models.Index(fields=["action", "at"], name="audit_by_action")],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("player", "Player"), ("message", "Message"), ("game", "Game")],
                        max_length=10,
                    ),
                ),
                ("message_id", models.UUIDField(null=True)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("abuse", "Abuse"),
                            ("spam", "Spam"),
                            ("offensive_name", "Offensive name"),
                            ("cheating", "Cheating"),
                            ("stalling", "Stalling"),
                            ("other", "Other"),
                        ],
                        max_length=20,
                    ),
                ),
                ("comment", models.TextField(blank=True)),
                ("evidence", models.JSONField()),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("upheld", "Upheld"), ("dismissed", "Dismissed")],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("settled_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        help_text="Who is reported. Null when a game is.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "open")), fields=["created_at"], name="report_open"
                    )
                ],
            },
        ),
    ]
