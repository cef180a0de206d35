"""Handing out a plan's batches and adding up what comes back."""

import signal
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cardwright.playtest.simulation import workers
from cardwright.playtest.simulation.batch import play_batch
from cardwright.playtest.simulation.plan import Plan
from cardwright.playtest.simulation.tally import Tally
from cardwright.playtest.simulation.workers import WorkerError, Workers

Progress = Callable[[int, int], None]
"""Told how many matches are over, and how many there will be."""

_BATCH, _BATCH_OF_RANDOM = 4, 40
_BATCHES_A_WORKER = 8
_SECONDS_BETWEEN_LOOKS = 0.2


class Counted(Protocol):
    @property
    def games(self) -> int: ...


T = TypeVar("T", bound=Counted)


class Job(NamedTuple, Generic[T]):
    """Matches to play, cut up in any way without changing what they come to."""

    total: int
    batches: Callable[[int], Iterator[Any]]
    """Each of about so many matches."""
    play: workers.Play
    bots: Collection[object]
    tally: T
    add: Callable[[T], None]
    """Adds what a batch came to into `tally`."""


class Outcome(NamedTuple, Generic[T]):
    tally: T
    interrupted: bool = False
    failure: str | None = None
    """Why the workers gave out part of the way through."""


def run(
    plan: Plan, jobs: int, scheduler: str | None = None, progress: Progress | None = None
) -> Outcome[Tally]:
    tally, bots = Tally(), [entrant.bot for entrant in plan.entrants]
    add = partial(tally.merge, examples=plan.examples)
    job = Job(plan.total, plan.batches, partial(play_batch, plan), bots, tally, add)
    return run_job(job, jobs, scheduler, progress)


def run_job(job: Job[T], jobs: int, scheduler: str | None, progress: Progress | None) -> Outcome[T]:
    """Ctrl-C ends it early, with the matches that are over."""
    largest = _BATCH_OF_RANDOM if all(bot == "random" for bot in job.bots) else _BATCH
    size = max(2, min(largest, job.total // (jobs * _BATCHES_A_WORKER)))
    jobs = min(jobs, -(-job.total // size))
    interrupt = threading.Event()
    place: AbstractContextManager[Workers]
    if scheduler is not None:
        place = workers.cluster(job.play, scheduler)
    else:
        place = workers.processes(job.play, jobs) if jobs > 1 else workers.here(job.play, interrupt.is_set)
    tally, failure = job.tally, None
    with place as pool, _catching_interrupt(interrupt):
        try:
            for part in _tallies(job.batches(size), pool, interrupt):
                job.add(part)
                if progress is not None:
                    progress(tally.games, job.total)
        except WorkerError as error:
            failure = f"The workers stopped: {error}."
            if not tally.games:
                raise WorkerError(failure) from error.__cause__
    return Outcome(tally, interrupt.is_set() and tally.games < job.total, failure)


def _tallies(batches: Iterator[Any], pool: Workers, interrupt: threading.Event) -> Iterator[Any]:
    """Only a few batches are out at a time, so that a long run takes no more memory than a short one."""
    out: set[Future[Any]] = set()
    while not interrupt.is_set():
        with _worker_faults():
            out.update(map(pool.submit, islice(batches, max(0, pool.capacity() - len(out)))))
        if not out:
            return
        done, out = wait(out, _SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED)
        yield from map(_result, done)
    yield from map(_result, wait(out, None if pool.wind_down() else 0).done)


def _result(future: "Future[T]") -> T:
    with _worker_faults():
        return future.result()


@contextmanager
def _worker_faults() -> Iterator[None]:
    try:
        yield
    except CancelledError:
        raise WorkerError("a batch was cancelled") from None
    except ImportError as error:
        raise WorkerError(f"{error}; install Cardwright on the scheduler and on every worker") from error
    except Exception as error:
        raise WorkerError(str(error).rstrip(".") or type(error).__name__) from error


@contextmanager
def _catching_interrupt(interrupt: threading.Event) -> Iterator[None]:
    """The first Ctrl-C only sets a flag, so that no tally is left half added. A second one raises."""
    usual = signal.default_int_handler
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) != usual:
        yield
        return

    def note(*_: object) -> None:
        interrupt.set()
        signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
