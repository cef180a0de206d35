import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
from ruamel.yaml import YAML

from cardwright.project import layout, starting
from cardwright.publish import live
from tests.support.files import run, write

ROOT = Path(__file__).parents[2]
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


def test_the_workflows_actions_run_on_node_24(tmp_path):
    first_on_24 = {"checkout": 5, "setup-python": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    used = dict(
        re.findall(r"uses: actions/(\S+)@v(\d+)", starting.repository_files(tmp_path)[WORKFLOW].decode())
    )
    assert used.keys() == first_on_24.keys()
    assert all(int(used[action]) >= version for action, version in first_on_24.items())


def test_the_pre_commit_hook_runs_whatever_the_commit_touches(tmp_path, monkeypatch):
    (hook,) = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    assert hook["always_run"] and not hook["pass_filenames"]
    run("new", tmp_path, "--game", "gow")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards/cards.yaml").unlink()
    assert run(*shlex.split(hook["entry"])[1:]).exit_code == 1


def test_the_neovim_set_up_covers_every_text_file_that_a_project_reads():
    manual = (ROOT / "docs/editors.md").read_text(encoding="utf-8")
    known = {"yml": "yaml", "yaml": "yaml", "json": "json", "csv": "csv", "tsv": "tsv", "txt": "text"}
    known |= dict(re.findall(r'(\w+) = "(\w+)"', re.search("extension = {(.*?)}", manual)[1]))
    served = re.findall(r"\w+", re.search("filetypes = {(.*?)}", manual)[1])
    suffixes = {*layout.CARD_SUFFIXES, *layout.DECK_SUFFIXES} - {".xlsx", ".xlsm", ".ods"}
    assert [suffix for suffix in suffixes if known.get(suffix[1:]) not in served] == []


def test_serve_on_windows_does_not_ask_to_share_a_port(tmp_path, monkeypatch):
    monkeypatch.setattr(live, "sys", SimpleNamespace(platform="win32"))
    with live.LiveGallery(tmp_path, 0, False) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        with pytest.raises(OSError):
            live.LiveGallery(tmp_path, server.server_address[1], False)


def test_sarif_doubles_braces_in_messages(tmp_path):
    write(tmp_path, {"cardwright.yaml": "game: idc\n", "cards/a.yaml": "- {name: A, type: '{0}'}\n"})
    (sarif,) = json.loads(run("check", tmp_path, "--format", "sarif").stdout)["runs"]
    assert '"{{0}}"' in sarif["results"][0]["message"]["text"]
