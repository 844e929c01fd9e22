"""Progress goes to stderr, and figures to stdout."""

import math
import sys
import time
from collections.abc import Sequence
from statistics import median

_started = time.monotonic()


class Failure(Exception):
    """Something went wrong under load, so the figures mean nothing."""


def progress(message: str) -> None:
    print(f"[{time.monotonic() - _started:4.0f} s] {message}", file=sys.stderr, flush=True)


def figure(name: str, value: str) -> None:
    print(f"{name:<44} {value}", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1]


def describe_rates(rates: Sequence[float]) -> str:
    spread = f" ({min(rates):,.0f} to {max(rates):,.0f})" if len(rates) > 1 else ""
    return f"{median(rates):,.0f}/s{spread}"


def describe_delays(seconds: Sequence[float]) -> str:
    shares = {"p50": 0.5, "p99": 0.99, "max": 1}
    return ", ".join(f"{name} {percentile(seconds, share) * 1000:,.1f} ms" for name, share in shares.items())
