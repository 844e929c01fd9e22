import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.live.players import sign_up
from tests.support.servers import Service, free_port, is_running, wait_until

pytestmark = pytest.mark.live


def refusal(*arguments, **env):
    """The one line with which a command refuses to start."""
    with closing(Service(env=env)) as service:
        result = service.manage(*arguments, check=False)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def test_it_prints_its_address_and_runs_every_part(service):
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    web = [f"web-{number + 1}" for number in range(cores if "DATABASE_URL" in service.env else 1)]

    assert f"Lastcard is running at {service.url}\n" in service.output
    assert list(service.children()) == [*web, "worker-games", "worker-background", "beat"]


def test_a_process_that_dies_is_replaced(service):
    killed = {name: service.kill_child(name) for name in service.children()}

    wait_until(lambda: all(service.children().get(name, old) != old for name, old in killed.items()))

    assert service.get("/readyz").status_code == 200


def test_a_second_copy_cannot_share_the_port(service):
    assert "already in use" in refusal("run", **service.env)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL, "Ctrl-C"], ids=str)
def test_no_process_is_left_behind_even_with_a_stream_open(service, how):
    player, processes = sign_up(service), service.processes()

    with player.stream("GET", "/stream") as stream:
        assert stream.status_code == 200
        if how == "Ctrl-C":
            os.killpg(service.process.pid, signal.SIGINT)
        else:
            service.process.send_signal(how)
        status = service.process.wait(timeout=60)
        wait_until(lambda: not any(map(is_running, processes)), what="every process to end")
    left_over = list(service.folder.glob("lastcard-metrics-*"))
    service.start()

    assert status == (-signal.SIGKILL if how == signal.SIGKILL else 0)
    assert not left_over
    assert "Traceback" not in service.output
    assert player.get("/me").status_code == 200


def test_a_taken_port_is_explained_in_a_line():
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("run", PORT=str(port))


def test_an_unreachable_database_is_explained_in_a_line_without_its_password():
    port = free_port()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", port))
        line = refusal("run", DATABASE_URL=f"postgres://ana:hunter2@127.0.0.1:{port}/cards")

    assert "Cannot reach the database" in line
    assert str(port) in line
    assert "hunter2" not in line


def test_a_bad_setting_is_explained_in_a_line():
    assert "PORT must be a whole number" in refusal("run", PORT="eighty")


def test_one_part_alone_asks_for_the_migration_step():
    assert "lastcard migrate" in refusal("web")


@pytest.mark.postgres
def test_two_copies_can_start_on_one_empty_database_at_once(other_servers):
    with closing(Service(env=other_servers)) as first, closing(Service(env=first.shared_env)) as second:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Service.start, [first, second]))

        player = sign_up(first)
        assert second.get("/api/v1/me", headers=player.headers).status_code == 200
