from django.db import migrations

from games.forfeits.texts import FORFEITS


def add_stock_forfeits(apps, schema_editor):
    forfeit = apps.get_model("forfeits", "Forfeit")
    forfeit.objects.using(schema_editor.connection.alias).bulk_create(forfeit(text=text) for text in FORFEITS)


class Migration(migrations.Migration):
    dependencies = [("forfeits", "0001_initial")]

    operations = [migrations.RunPython(add_stock_forfeits, migrations.RunPython.noop)]
