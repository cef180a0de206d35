import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest

import cardwright
from cardwright.playtest.simulation import workers
from tests.support.files import run, run_json
from tests.support.playtest import starter, starter_folder

DECKS = sorted((starter_folder("idc") / "decks").iterdir())[:3]
RUN = ("simulate", *DECKS, "--games", 5, "--bot", "greedy,random,greedy", "--swap", "Hill Giant=Sea Serpent")


@pytest.fixture(scope="module")
def alone():
    return run_json(*RUN, "--jobs", 1)


def test_any_number_of_jobs_gives_the_same_report(alone):
    assert run_json(*RUN, "--jobs", 3) == alone


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def scheduler(tmp_path):
    """A real scheduler and two workers, each a process of its own."""
    distributed = pytest.importorskip("distributed")
    port, quiet = free_port(), ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    address = f"tcp://127.0.0.1:{port}"
    worker = ["distributed.cli.dask_worker", address, "--nthreads", "1", "--no-nanny", *quiet]
    commands = [["distributed.cli.dask_scheduler", "--port", str(port), *quiet], worker, worker]
    started = [
        subprocess.Popen([sys.executable, "-m", *c], cwd=tmp_path, stderr=subprocess.DEVNULL)
        for c in commands
    ]
    try:
        with distributed.Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield client
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_same_report_and_both_workers_play(scheduler, alone):
    assert run_json(*RUN, "--scheduler", scheduler.scheduler.address) == alone
    executed = scheduler.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(executed) == 2 and all(executed.values())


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
    program = "from cardwright.cli import main, simulate; simulate._SECONDS_BETWEEN_LINES = 0; main.main()"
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
