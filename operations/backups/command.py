"""What the backup and restore commands share."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from operations.backups.schema import BackupError, Manifest
from operations.processes.database import require_database


class BackupCommand(BaseCommand):
    done: str

    def transfer(self, path: Path) -> Manifest:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        require_database()
        try:
            tables = self.transfer(file)["tables"].values()
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        self.stdout.write(
            f"{self.done} {sum(table['rows'] for table in tables)} rows in {len(tables)} tables."
        )
