import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_package_list_matches_the_tree():
    """A package that is left out works when installed editable, and is missing from the wheel."""
    setuptools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    found = {
        ".".join([package, *module.parent.relative_to(ROOT / folder).parts])
        for package, folder in setuptools["package-dir"].items()
        for module in (ROOT / folder).rglob("*.py")
    }
    assert sorted(setuptools["packages"]) == sorted(found)
