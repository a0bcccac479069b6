import itertools

import pytest

from sweeper.player.statistics import Statistics
from sweeper.player.store import Store
from tests.memory_storage import MemoryStorage


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def reports():
    return []


@pytest.fixture
def store(storage, reports):
    return Store(storage, reports.append)


@pytest.fixture
def new_statistics(reports):
    """The statistics as a newly opened tab sees them."""
    origins = (f"origin-{number}" for number in itertools.count())
    return lambda storage: Statistics(Store(storage, reports.append), origins.__next__)
