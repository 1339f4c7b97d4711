import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.oracles")
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of a test that is slow, as all are in a browser, plain `pytest` runs only the first case."""
    seen = set()
    for item in items:
        if item.get_closest_marker("slow") or item.path.parent.name == "browser":
            if item.function in seen:
                item.add_marker("sweep")
            seen.add(item.function)
