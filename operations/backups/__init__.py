"""A backup is a zip file that either kind of database can write and read.

It holds a manifest, a file of JSON lines for each table, and the secrets from the data folder. Tables are
found from the migrations that had been applied, so a new app is included unasked, and a backup stays
readable after an upgrade.
"""

from operations.backups.reading import restore_backup
from operations.backups.schema import BackupError
from operations.backups.writing import write_backup

__all__ = ["BackupError", "restore_backup", "write_backup"]
