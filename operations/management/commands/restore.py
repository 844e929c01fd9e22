from pathlib import Path

from operations.backups import restore_backup
from operations.backups.command import BackupCommand
from operations.backups.schema import Manifest


class Command(BackupCommand):
    help = "Loads a backup into an empty database of either kind. Stop the service first."
    done = "Restored"

    def transfer(self, path: Path) -> Manifest:
        return restore_backup(path=path)
