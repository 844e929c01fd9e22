"""Starting, watching and ending the processes of a server."""

import contextlib
import ctypes
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[3]

_PR_SET_PDEATHSIG = 1


def wait_until(condition, *, timeout=60, what=None):
    """The first truthy result of `condition`. The timeout only ends a failure, so it is generous."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what or condition.__name__}.")
        time.sleep(0.05)
    return result


def free_port():
    """Below the range of outgoing connections, so that none takes it while its server is restarting."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_768)
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def spawn(command, *, orphan_signal=signal.SIGTERM, **options):
    """A process that, on Linux, gets a signal if this one dies without stopping it."""
    # The kernel watches the starting thread, and only the main one lives as long as the process.
    if sys.platform == "linux" and threading.current_thread() is threading.main_thread():
        prctl = ctypes.CDLL(None).prctl
        options["preexec_fn"] = lambda: prctl(_PR_SET_PDEATHSIG, int(orphan_signal))
    return subprocess.Popen([str(part) for part in command], **options)


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """A process with a port, a folder and a log. It can be stopped or killed, and started again."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"lastcard-{type(self).__name__.lower()}-"))
        self.process = None
        self._log = self.folder / "output.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *error):
        self.close()

    def launch(self):
        """Starts the process, by `_spawn`, without waiting for it."""
        raise NotImplementedError

    def is_ready(self):
        raise NotImplementedError

    def start(self):
        self.launch()
        wait_until(lambda: self.process.poll() is not None or self.is_ready(), what=type(self).__name__)
        if self.process.poll() is not None:
            raise RuntimeError(f"{type(self).__name__} did not start:\n{self.output}")
        return self

    def stop(self):
        """Asks it to stop, and gives its exit status."""
        self.thaw()
        self.process.send_signal(self.stop_signal)
        return self.process.wait(timeout=60)

    def restart(self):
        self.stop()
        return self.start()

    def kill(self):
        """SIGKILL for it and all its children, as in a power cut."""
        # Frozen first, so that none starts another or reacts to the death of the rest.
        self.freeze()
        killed = self._signal_all(signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not any(map(is_running, killed)), what="the processes to end")

    def freeze(self):
        """From now until `thaw`, connections are accepted and never answered."""
        self._signal_all(signal.SIGSTOP)

    def thaw(self):
        self._signal_all(signal.SIGCONT)

    def close(self):
        try:
            if self.process:
                self.stop()
        except subprocess.TimeoutExpired:
            self.kill()
            raise
        finally:
            shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text(errors="replace")

    def processes(self):
        """It and its descendants, as `psutil.Process`es."""
        if self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def _signal_all(self, number):
        processes = self.processes()
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.send_signal(number)
        return processes

    def _spawn(self, command, **options):
        with self._log.open("ab") as log:
            self.process = spawn(
                command,
                orphan_signal=self.stop_signal,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )
