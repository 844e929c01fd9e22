from pathlib import Path

from operations.backups import write_backup
from operations.backups.command import BackupCommand
from operations.backups.schema import Manifest


class Command(BackupCommand):
    help = "Saves the database and the generated secrets to a zip file. The service can go on running."
    done = "Saved"

    def transfer(self, path: Path) -> Manifest:
        return write_backup(path=path)
