"""What keeps the whole suite quick."""

import gc
import sys

import pytest

# As the command does. The suite's caches are large, and each full collection walks them all.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def _shared_bytecode(tmp_path_factory):
    """If Python may not write bytecode beside the code, the processes that tests start share a cache."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield
