"""Follows each tutorial as a reader would: saves its files, runs its commands, checks its output."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from cardwright.cli.main import cli
from click.testing import CliRunner

DOCS = Path(__file__).parents[1] / "docs"
BLOCK = re.compile(r"(?:Save this as `(?P<file>[^`]+)`:\n\n)?```(?P<kind>\w+)\n(?P<body>.*?)```", re.DOTALL)
GIT = [
    "git",
    "-c",
    "user.name=Tutorial",
    "-c",
    "user.email=tutorial@example.org",
    "-c",
    "commit.gpgsign=false",
]


def run(line, monkeypatch):
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        monkeypatch.chdir(arguments[0])
        return ""
    if program == "git":
        subprocess.run([*GIT, *arguments], check=True)
        return ""
    assert program == "cardwright"
    result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert result.exit_code == int(line.endswith("# fails")), f"{line}\n{result.output}"
    return result.output


@pytest.mark.skipif(shutil.which("git") is None, reason="the tutorial uses git")
@pytest.mark.parametrize(
    ("page", "pdf", "card"),
    [("tutorial.md", "dyke.pdf", "Decoy Keeper"), ("tutorial-gow.md", "raiders.pdf", "Reef Viper")],
)
def test_the_tutorial_works_as_written(tmp_path, monkeypatch, page, pdf, card):
    monkeypatch.chdir(tmp_path)
    output = ""
    for block in BLOCK.finditer((DOCS / page).read_text(encoding="utf-8")):
        if block["file"]:
            Path(block["file"]).parent.mkdir(exist_ok=True)
            Path(block["file"]).write_text(block["body"], encoding="utf-8")
        elif block["kind"] == "sh":
            output = "".join(run(line, monkeypatch) for line in block["body"].splitlines())
        else:
            assert block["body"] in output
    for made in ("report.html", pdf, "site/index.html", "site/effects.json"):
        assert Path(made).stat().st_size > 1000
    assert card in Path("site/index.html").read_text(encoding="utf-8")
