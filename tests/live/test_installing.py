"""Lastcard away from this checkout: a fresh clone, a wheel, a git URL, and what Docker would run."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
import yaml

from bin._bootstrap import fetch_uv
from tests.live.players import start_game, take_turn
from tests.support.servers import ROOT, Service, wait_until
from tests.support.servers.service import clean_environment

pytestmark = pytest.mark.live

# Each is fetched with every script, style sheet and image that it names.
PAGES = ["/", "/admin/login/", "/api/docs"]


def run(*command, cwd=None, **env):
    result = subprocess.run(command, cwd=cwd, env=clean_environment() | env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ["-c", "user.name=Tests", "-c", "user.email=tests@localhost", "-c", "commit.gpgsign=false"]
    run("git", *identity, "commit", "--no-verify", "--message=Copy", cwd=folder)
    return folder


def install(requirement, repository, venv):
    """The `lastcard` command of a new environment. Locked versions keep the test from changing by itself."""
    uv, locked = fetch_uv(), venv.parent / "locked.txt"
    run(uv, "export", "--frozen", "--no-hashes", "--no-emit-project", "-o", locked, cwd=repository)
    run(uv, "venv", "--python", sys.executable, venv)
    run(uv, "pip", "install", "--python", venv, "--constraint", locked, requirement, cwd=venv)
    return venv / "bin" / "lastcard"


def assert_serves_everything(service):
    for page in PAGES:
        answer = service.get(page)
        assets = re.findall(r'(?:src|href)="(/(?:static|client)/[^"]+)"', answer.text)
        assert answer.status_code == 200
        assert assets
        assert {asset: service.get(asset).status_code for asset in assets} == dict.fromkeys(assets, 200)
    assert take_turn(*start_game(service))["status"] == "active"
    assert '"level": "error"' not in service.output


def test_a_fresh_clone_installs_itself_once_even_if_asked_twice_at_once(repository, tmp_path):
    run("git", "clone", repository, tmp_path / "clone")
    manage = tmp_path / "clone" / "bin" / "manage"
    (tmp_path / "web.py").write_text(
        "raise SystemExit('The working directory is not a place to import from.')"
    )

    def ask(_):
        code = "import json, os; print(json.dumps(os.getcwd()))"
        return run(manage, "shell", "-v0", "-c", code, cwd=tmp_path)

    with ThreadPoolExecutor() as threads:
        results = list(threads.map(ask, range(2)))

    assert [json.loads(result.stdout) for result in results] == [str(tmp_path)] * 2
    assert sorted("Installing the locked" in result.stderr for result in results) == [False, True]
    assert (tmp_path / "clone" / ".data" / "secret-key").exists()
    assert run("git", "status", "--porcelain", cwd=tmp_path / "clone").stdout == ""


def test_a_wheel_runs_the_whole_service(repository, tmp_path):
    run(fetch_uv(), "build", "--out-dir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")

    with Service("run", program=install(wheel, repository, tmp_path / "venv")) as service:
        assert_serves_everything(service)


def test_an_install_from_a_git_url_runs_the_whole_service(repository, tmp_path):
    with Service(
        "run", program=install(f"git+file://{repository}", repository, tmp_path / "venv")
    ) as service:
        assert_serves_everything(service)


def build_like_docker(repository, folder):
    """Runs the Dockerfile's `uv sync` lines on the files that its `COPY` lines would give them."""
    source, venv = folder / "source", folder / "venv"
    source.mkdir()
    let_in = re.findall(r"^!(.+)", (repository / ".dockerignore").read_text(), re.MULTILINE)
    for line in (repository / "Dockerfile").read_text().split("\nFROM ")[0].splitlines():
        match shlex.split(line, comments=True):
            case ["COPY", *names, _]:
                for name in let_in if names == ["."] else names:
                    run("cp", "-R", repository / name, source)
            case ["RUN", "uv", *arguments]:
                environment = {"UV_PROJECT_ENVIRONMENT": str(venv), "UV_PYTHON": sys.executable}
                run(fetch_uv(), *arguments, cwd=source, **environment)
    shutil.rmtree(source)
    return venv / "bin"


@pytest.mark.postgres
@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
def test_the_commands_and_health_checks_of_the_compose_file_work(repository, other_servers, tmp_path):
    services = yaml.safe_load(run("docker-compose", "config", cwd=repository).stdout)["services"]
    programs = build_like_docker(repository, tmp_path)
    env = {**other_servers, "LASTCARD_DATA_DIR": str(tmp_path / "volume")}

    def in_container(name, words):
        """Each container has a /tmp of its own."""
        return [word.replace("/tmp/", f"{tmp_path}/{name}-") for word in words]

    def is_healthy(name, service):
        kind, *words = in_container(name, services[name]["healthcheck"]["test"])
        command = ["sh", "-c", *words] if kind == "CMD-SHELL" else words
        path = f"{programs}:{os.environ['PATH']}"
        return subprocess.run(command, env={**service.env, "PATH": path}, capture_output=True).returncode == 0

    with ExitStack() as stack:
        parts = {}
        for name in ("migrate", "web", "worker", "beat"):
            program, *arguments = in_container(name, services[name]["command"])
            parts[name] = stack.enter_context(
                closing(Service(*arguments, program=programs / program, env=env))
            )
        assert parts.pop("migrate").manage(*services["migrate"]["command"][1:]).returncode == 0
        assert not any(is_healthy(name, service) for name, service in parts.items())

        for service in parts.values():
            service.start()

        wait_until(lambda: all(is_healthy(name, service) for name, service in parts.items()), what="health")
        assert_serves_everything(parts["web"])
    assert len({str(services[name]["volumes"]) for name in ("migrate", *parts)}) == 1
