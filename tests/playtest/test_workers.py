import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import pytest

import cardwright
from cardwright.playtest.simulation import runner, workers
from cardwright.playtest.simulation.batch import play_batch
from cardwright.playtest.simulation.fingerprint import code_digest, release
from cardwright.playtest.simulation.planning import make_plan
from tests.support.files import run, run_json
from tests.support.playtest import starter, starter_folder

DECKS = sorted((starter_folder("idc") / "decks").iterdir())[:3]
RUN = ("simulate", *DECKS, "--games", 5, "--bot", "greedy,random,greedy", "--swap", "Hill Giant=Sea Serpent")


@pytest.fixture(scope="module")
def alone():
    return run_json(*RUN, "--jobs", 1)


def test_any_number_of_jobs_gives_the_same_report(alone):
    assert run_json(*RUN, "--jobs", 2) == alone


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    """A real scheduler and its workers, each a process of its own."""

    def __init__(self, folder):
        self.folder, self.started, port = folder, [], free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self._start("distributed.cli.dask_scheduler", "--port", str(port))

    def _start(self, *command, folder=None):
        quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", *command, *quiet]
        self.started.append(subprocess.Popen(command, cwd=folder or self.folder, stderr=subprocess.DEVNULL))
        return self.started[-1]

    def add_workers(self, count=1, folder=None):
        """They import Cardwright from `folder`, if it is there."""
        wanted = len(self.client.nthreads()) + count
        command = ("distributed.cli.dask_worker", self.address, "--nthreads", "1", "--no-nanny")
        added = [self._start(*command, folder=folder) for _ in range(count)]
        self.client.wait_for_workers(wanted, timeout=120)
        return added


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    distributed = pytest.importorskip("distributed")
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        with distributed.Client(cluster.address, timeout=120, set_as_default=False) as cluster.client:
            yield cluster
    finally:
        for process in cluster.started:
            process.kill()
            process.wait()


@pytest.fixture
def cluster(scheduler):
    """With no workers yet."""
    for worker in scheduler.started[1:]:
        worker.kill()
        worker.wait()
    deadline = time.monotonic() + 60
    while scheduler.client.nthreads():
        assert time.monotonic() < deadline, "the scheduler still lists a dead worker"
        time.sleep(0.05)
    return scheduler


def test_a_cluster_gives_the_same_report_and_both_workers_play(cluster, alone):
    cluster.add_workers(2)
    assert run_json(*RUN, "--scheduler", cluster.address) == alone
    executed = cluster.client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(executed) == 2 and all(executed.values())


def test_a_cluster_runs_balance_and_a_bot_whose_file_it_lacks(cluster):
    cluster.add_workers()
    balance = ("balance", starter_folder("idc"), "--games", 12, "--bot", "random")
    assert run_json(*balance, "--scheduler", cluster.address) == run_json(*balance, "--jobs", 1)
    here, there = (
        cardwright.simulate(
            starter("idc"), [f.stem for f in DECKS[:2]], games=4, bot=dicer, scheduler=address
        )
        for address in (None, cluster.address)
    )
    assert here == there


def dicer(match, rng):
    return rng.choice(match.pending.options)


def plan_of(games):
    decks = [(checked.deck.name, checked.deck.counts) for checked in starter("idc").decks[:2]]
    return make_plan(starter("idc").bundle(), decks, ["random"], games, 0)


def test_the_run_ends_when_the_last_worker_dies(cluster, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_FOR_A_RESTART", 0.5)
    [worker] = cluster.add_workers()
    outcome = runner.run(plan_of(100_000), 1, cluster.address, lambda done, total: worker.kill())
    assert 0 < outcome.tally.games < 100_000
    assert "has had none" in outcome.failure


def copy_of_the_code(folder):
    home = Path(cardwright.__file__).parent
    return shutil.copytree(home, folder / "cardwright", ignore=shutil.ignore_patterns("__pycache__"))


def test_a_worker_with_other_code_of_the_same_version_is_refused(cluster, tmp_path):
    with (copy_of_the_code(tmp_path / "other") / "engine" / "match.py").open("a", encoding="utf-8") as file:
        file.write("STEPS_A_TURN = 500\n")
    cluster.add_workers(folder=tmp_path / "other")
    code, report = run_json(*RUN, "--scheduler", cluster.address)
    [address] = cluster.client.nthreads()
    assert (code, report["games"]) == (1, 0)
    assert f"The worker at {address} runs Cardwright {version('cardwright')} (code" in report["error"]


def test_a_worker_that_joins_late_checks_the_code_itself():
    plan = replace(plan_of(2), release=version("cardwright"))
    with pytest.raises(RuntimeError, match="install the same"):
        play_batch(plan, next(plan.batches(2)))


def test_the_same_code_checked_out_on_windows_is_the_same(tmp_path):
    copy = copy_of_the_code(tmp_path)
    for file in copy.rglob("*.py"):
        file.write_text(file.read_text("utf-8"), "utf-8", newline="\r\n")
    assert code_digest(copy) in release()


def test_a_scheduler_that_is_not_there(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_SECONDS_TO_CONNECT", 0.2)
    # Bound and not listening, so the port is ours and refuses.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = run(*RUN, "--scheduler", f"tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert (result.exit_code, "No Dask scheduler answered" in result.stderr) == (1, True)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run(*RUN, "--scheduler", "unused")
    assert (result.exit_code, "cardwright[cluster]" in result.stderr) == (1, True)


@pytest.fixture
def usual_ctrl_c():
    """A shell starts a background job with SIGINT ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_an_interrupted_run_reports_the_matches_that_are_over(usual_ctrl_c):
    def interrupt(done, total):
        if not told:
            signal.raise_signal(signal.SIGINT)
        told.append(done)

    told, names = [], [file.stem for file in DECKS[:2]]
    report = cardwright.simulate(starter("idc"), names, games=10_000, bot="random", progress=interrupt)
    assert report["interrupted"]
    assert 0 < report["games"] == told[-1] < report["games_planned"]
    whole = cardwright.simulate(starter("idc"), names, games=report["games"], bot="random")
    assert report["decks"] == whole["decks"]


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
def test_ctrl_c_reaches_every_process_and_none_complains():
    program = "from cardwright.cli import main, matches; matches._SECONDS_BETWEEN_LINES = 0; main.main()"
    options = ["--games", "1000000000", "--jobs", "2", "--bot", "random", "--format", "json"]
    with subprocess.Popen(
        [sys.executable, "-c", program, "simulate", *DECKS[:2], *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stderr.readline().startswith("Played")
            time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            output, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    report = json.loads(output)
    assert (process.returncode, report["interrupted"], "Traceback" in errors) == (130, True, False)
    assert report["games"] > 0
