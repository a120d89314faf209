"""What holds for every test, however the run was started."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# A script's background job ignores SIGINT, and so would every program that a test starts and then
# stops with Ctrl+C. A handler, unlike ignoring, is not inherited.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Hypothesis gives the same examples on every run, and leaves nothing behind.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because a browser test spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1
