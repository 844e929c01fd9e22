import stat
from concurrent.futures import ThreadPoolExecutor

from common.secret_files import read_or_create_secret


def test_those_who_start_together_share_one_private_secret(tmp_path):
    path = tmp_path / "secret"
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(read_or_create_secret, [path] * 16)) == {path.read_text()}
    assert len(path.read_text()) >= 50
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [path]
