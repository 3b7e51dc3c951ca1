"""Drawing a number over time."""

from collections.abc import Sequence
from datetime import datetime

# The last value gets the rest of the width, so that it shows.
TIME_SHARE = 0.97


def step_path(points: Sequence[tuple[datetime, float]], width: int, height: int) -> str:
    """Return an SVG path through some times and values. A value holds until the next, so the line goes in steps."""
    times, values = zip(*points, strict=True)
    duration = (times[-1] - times[0]).total_seconds() or 1
    high = max(values)
    spread = high - min(values) or 1
    xs = [width * TIME_SHARE * (time - times[0]).total_seconds() / duration for time in times]
    ys = [height * (high - value) / spread for value in values]
    steps = "".join(f"H{x:.1f}V{y:.1f}" for x, y in zip(xs, ys, strict=True))
    return f"M0 {ys[0]:.1f}{steps}H{width}"


def sparkline(values: Sequence[float], width: int = 80, height: int = 24) -> str:
    """Return an SVG path through evenly spaced values, or "" for fewer than two."""
    if len(values) < 2:
        return ""
    high = max(values)
    spread = high - min(values) or 1
    step = width / (len(values) - 1)
    return "M" + "L".join(f"{step * i:.0f} {height * (high - value) / spread:.0f}" for i, value in enumerate(values))
