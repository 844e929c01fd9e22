"""Fixed statements for the few paths that run on every move.

Compiling a queryset costs more than running it. These helpers compile once, and still use the fields' own
conversions, on Postgres and SQLite alike. Everything else uses the ORM.
"""

from common.sql.reading import Select
from common.sql.writing import Insert, Update, Write, run

__all__ = ["Insert", "Select", "Update", "Write", "run"]
