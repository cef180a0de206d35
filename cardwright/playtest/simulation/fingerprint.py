"""Which Cardwright this is, for telling whether two machines would play the same matches."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGES_THAT_PLAY = ("effects", "engine", "playtest")


@cache
def release() -> str:
    """The code counts as well as the number, since two installs from a repository may share a number."""
    return f"{version('cardwright')} (code {code_digest(Path(__file__).parents[2])})"


def require_release(wanted: str) -> None:
    if wanted != release():
        raise RuntimeError(
            f"one runs Cardwright {release()}, and this is {wanted}; install the same on every worker"
        )


def code_digest(home: Path) -> str:
    """The same on every system: it ignores where the code is, and how its lines end."""
    files = (file for package in _PACKAGES_THAT_PLAY for file in (home / package).rglob("*.py"))
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(home).as_posix() for file in files):
        digest.update(f"{name}\0{(home / name).read_text(encoding='utf-8')}\0".encode())
    return digest.hexdigest()[:12]
