"""The values that several settings modules build on."""

from pathlib import Path

import environ

env = environ.Env()

_default_data_dir = Path(env.str("XDG_DATA_HOME", "") or "~/.local/share") / "lastcard"
DATA_DIR: Path = Path(env.str("LASTCARD_DATA_DIR", "") or _default_data_dir).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

HOST: str = env.str("LASTCARD_HOST", "127.0.0.1")
PORT: int = env.int("PORT", 8000)
PUBLIC_URL: str = (env.str("LASTCARD_PUBLIC_URL", "") or f"http://127.0.0.1:{PORT}").rstrip("/")

DATABASE_URL: str = env.str("DATABASE_URL", "")
REDIS_URL: str = env.str("REDIS_URL", "")
