"""Long searches are generators: they yield progress every few milliseconds and return a result.

To pause one, stop calling `next`. To cancel it, `close` it.
"""

import time
from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Job: TypeAlias = Generator[object, None, Result]


def run(job: Job[Result]) -> Result:
    """Drive a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def within(
    job: Job[Result], seconds: float, clock: Callable[[], float] = time.monotonic
) -> Job[Result | None]:
    """The job, cancelled with the result None once its time is up."""
    deadline = clock() + seconds
    try:
        while clock() < deadline:
            yield next(job)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    finally:
        job.close()
    return None
