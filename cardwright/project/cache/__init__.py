"""What `check` and the editor keep of each card file, so that only the files that change are read again."""

from cardwright.project.cache.loading import load_for_checking
from cardwright.project.cache.store import Cache

__all__ = ["Cache", "load_for_checking"]
