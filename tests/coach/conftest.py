import pytest

from ui.searches import coach_jobs


@pytest.fixture(autouse=True)
def new_worker():
    """Each test's worker starts out knowing nothing, as a new page's does."""
    coach_jobs._coach_for.cache_clear()
