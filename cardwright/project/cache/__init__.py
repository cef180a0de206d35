"""What `check`, `build` and the editor keep of one run, so that the next does only what has changed."""

from cardwright.project.cache.loading import load_for_checking
from cardwright.project.cache.store import Cache

__all__ = ["Cache", "load_for_checking"]
