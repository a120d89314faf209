"""A search as a typed value, so that it can be run somewhere else, and the messages for that."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from spider.jobs import Job

Reply = TypeVar("Reply")
# Yields every few milliseconds: None, or a reply that shows how far it has got.
Replying: TypeAlias = Generator[Reply | None, None, Reply]


class Request(ABC, Generic[Reply]):
    """`run` imports its search, so that whoever only asks does not pay for loading it."""

    @abstractmethod
    def run(self) -> Replying[Reply]: ...


def quietly(job: Job[Reply]) -> Generator[None, None, Reply]:
    """The job, with nothing to show before its end."""
    try:
        while True:
            next(job)
            yield
    except StopIteration as stop:
        reply: Reply = stop.value
        return reply
    finally:
        job.close()


class Order(NamedTuple):
    """One with a tag that is already running changes only its priority."""

    tag: int
    request: Request[Any] | None  # None cancels the order with this tag
    background: bool = False  # it runs only while nothing else does


class Standing(Enum):
    WORKING = auto()
    DONE = auto()
    FAILED = auto()


class Report(NamedTuple):
    tag: int
    standing: Standing
    reply: Any = None  # of the request's own type, or after a failure the error as text


# Both ends are the same build of this package, and nothing else can write to either: no stored,
# typed or linked text is ever unpickled.


def to_wire(message: Order | Report) -> str:
    import pickle

    return pickle.dumps(message).decode("latin-1")


def from_wire(text: str) -> Any:
    import pickle

    return pickle.loads(text.encode("latin-1"))
