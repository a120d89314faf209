import pytest

from spider.solver.coach_requests import coach_for


@pytest.fixture(autouse=True)
def new_worker():
    """Each test's worker starts out knowing nothing, as a new page's does."""
    coach_for.cache_clear()
