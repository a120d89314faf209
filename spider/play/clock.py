"""Time, as it is passed in."""

import datetime
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime.datetime:
        """The local date and time, with its offset from UTC. The player may set it to anything."""

    def monotonic(self) -> float:
        """Seconds since any fixed moment. Setting the clock does not change it."""


def zone_minutes(now: datetime.datetime) -> int:
    """How far the local time is ahead of UTC."""
    return (now.utcoffset() or datetime.timedelta()) // datetime.timedelta(minutes=1)


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        running = 0 if self._since is None else max(0, self._clock.monotonic() - self._since)
        return round(self._banked + running, 3)  # saves keep milliseconds

    def set(self, seconds: float, running: bool) -> None:
        self._banked = seconds
        self._since = self._clock.monotonic() if running else None
