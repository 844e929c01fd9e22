import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        help_text="A digest of the key, its owner and the path.",
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("fingerprint", models.UUIDField(help_text="A keyed digest of the body.")),
                ("status", models.PositiveSmallIntegerField(default=200)),
                ("reference", models.TextField(blank=True, help_text="What the request made, if anything.")),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
    ]
