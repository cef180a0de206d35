import json
import os
import shlex
import shutil
import subprocess
import sys
from types import SimpleNamespace

import jsonschema
import pytest
from ruamel.yaml import YAML

from cardwright.project import starting
from tests.support.files import run

WORKFLOW = ".github/workflows/cardwright.yml"


@pytest.mark.parametrize("options", [["--game", "gow"], ["--game", "idc", "--starter"]])
def test_each_card_file_of_a_new_project_names_a_schema_that_it_meets(tmp_path, options):
    run("new", tmp_path, *options)
    paths = list((tmp_path / "cards").rglob("*.yaml"))
    assert paths
    for path in paths:
        comment, _, schema = path.read_text(encoding="utf-8").splitlines()[0].partition("=")
        assert comment == "# yaml-language-server: $schema"
        validator = jsonschema.Draft202012Validator(json.loads((path.parent / schema).read_bytes()))
        validator.validate(YAML(typ="safe").load(path))


def test_the_workflows_commands_check_the_set_and_build_what_it_uploads(tmp_path, monkeypatch):
    run("new", tmp_path, "--game", "gow")
    monkeypatch.chdir(tmp_path)
    jobs = YAML(typ="safe").load(tmp_path / WORKFLOW)["jobs"]
    steps = jobs["check"]["steps"]
    commands = [shlex.split(s["run"])[1:] for s in steps if s.get("run", "").startswith("cardwright")]
    assert [run(*command).exit_code for command in commands] == [0, 0, 0]
    assert (tmp_path / steps[-1]["with"]["path"] / "index.html").is_file()
    assert jobs["publish"]["needs"] == "check"
    (tmp_path / "cards" / "bad.yaml").write_text("- {name: A, type: heroe}", encoding="utf-8")
    assert run(*commands[0]).stdout.startswith("::error file=cards/bad.yaml")


@pytest.mark.parametrize(
    ("url", "source"),
    [
        ("https://example.org/cardwright.git", "git+https://example.org/cardwright.git@abc123"),
        ("https://me:secret@example.org/cardwright.git", ""),
        ("file:///home/me/cardwright", ""),
    ],
)
def test_the_workflow_installs_from_where_we_came_if_others_can_reach_it(tmp_path, monkeypatch, url, source):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc123"}})
    monkeypatch.setattr(
        starting.metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: origin)
    )
    workflow = YAML(typ="safe").load(starting.repository_files(tmp_path)[WORKFLOW])
    assert workflow["env"]["CARDWRIGHT_SOURCE"] == f"${{{{ vars.CARDWRIGHT_SOURCE || '{source}' }}}}"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs bash 4.4 or later")
def test_bash_completes_commands_options_and_values():
    lines = {
        "ch": "check",
        "check --no": "--no-cache",
        "check --format s": "sarif",
        "explain --game i": "idc",
        "explain --code hits": "hits-hero",
    }
    script = 'eval "$(_CARDWRIGHT_COMPLETE=bash_source cardwright)"\n' + "".join(
        f"COMP_WORDS=(cardwright {line}); COMP_CWORD={len(line.split())}; COMPREPLY=()\n"
        '_cardwright_completion cardwright; echo "${COMPREPLY[@]}"\n'
        for line in lines
    )
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]  # noqa: PTH120
    done = subprocess.run(
        ["bash", "-c", script], env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == list(lines.values()), done.stderr
