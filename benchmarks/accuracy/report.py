"""What every job takes and returns."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean
from typing import Any


@dataclass(frozen=True)
class Options:
    method: str = "auto"
    with_peer: bool = False


class Report:
    """A job's figures, and a line for each case that went badly."""

    def __init__(self) -> None:
        self.misses: list[str] = []
        self._samples: dict[str, list[float]] = defaultdict(list)
        self._totals: dict[str, float] = {}

    @property
    def figures(self) -> dict[str, float]:
        """The mean of each name's samples in alphabetical order, followed by the figures that were set."""
        means = {name: round(mean(values), 2) for name, values in sorted(self._samples.items())}
        return means | self._totals

    def add_sample(self, name: str, value: float) -> None:
        self._samples[name].append(value)

    def add_outcome(self, name: str, happened: bool) -> None:
        """Count one case towards a percentage."""
        self.add_sample(name, 100 if happened else 0)

    def set_figure(self, name: str, value: float) -> None:
        self._totals[name] = value

    def set_speed(self, peer: str, peer_time: str, own_time: str) -> None:
        """Set how many times as fast as the peer clipwell is, if both of the named times were measured."""
        figures = self.figures
        if peer_time in figures and figures.get(own_time):
            self.set_figure(f"speed over {peer}", round(figures[peer_time] / figures[own_time], 2))


def run_timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """Call the function, and return its result and the CPU milliseconds that it took."""
    start = time.process_time()
    result = function(*arguments)
    return result, (time.process_time() - start) * 1000
