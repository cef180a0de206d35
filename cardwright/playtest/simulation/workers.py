"""Where batches are played: in this process, in a pool of processes, or on a Dask cluster."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from cardwright.playtest.simulation.fingerprint import release

Play = Callable[[Any, Callable[[], bool]], Any]
"""Plays a batch, or as much of it as is over when its second argument comes true. It can be pickled."""

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 30
_SECONDS_FOR_A_RESTART = 15
_MOST_PROCESSES_ON_WINDOWS = 61


class WorkerError(RuntimeError):
    """The processes or the cluster can't play the matches."""


class Workers(NamedTuple):
    submit: Callable[[Any], "Future[Any]"]
    capacity: Callable[[], int]
    """How many batches to have under way at once."""
    wind_down: Callable[[], bool] = bool
    """Ask for unfinished batches to be handed in as they are, and say whether they will be."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def here(play: Play, stopping: Callable[[], bool]) -> Iterator[Workers]:
    def submit(batch: object) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(play(batch, stopping))
        return done

    yield Workers(submit, lambda: 1, lambda: True)


@contextmanager
def processes(play: Play, count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    stop = context.RawValue("b", 0)
    count = min(count, _MOST_PROCESSES_ON_WINDOWS) if os.name == "nt" else count
    pool = ProcessPoolExecutor(count, context, _start_worker, (stop,))

    def submit(batch: object) -> Future[Any]:
        with _interrupts_held():
            return pool.submit(_play_in_worker, play, batch)

    def wind_down() -> bool:
        stop.value = 1
        return True

    try:
        yield Workers(submit, lambda: 2 * count, wind_down)
    finally:
        wind_down()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts meanwhile inherits the block, so Ctrl-C can't catch it still importing."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_stop: Any = None


def _start_worker(stop: Any) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)


def _play_in_worker(play: Play, batch: object) -> Any:
    return play(batch, lambda: bool(_stop.value))


def _play_on_cluster(play: Play, batch: object) -> Any:
    return play(batch, bool)


@contextmanager
def cluster(play: Play, address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise WorkerError(
            "A cluster needs the optional extra cardwright[cluster]. "
            'In the Cardwright checkout, run: pip install ".[cluster]"'
        ) from None
    dask: Any = distributed
    # Dask logs a traceback for each fault that is reported here in one line.
    levels = {log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))}
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    try:
        try:
            # A client that fails to start complains again at exit, so knock first. In a thread, since
            # the caller's may have an event loop already, as in a notebook.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _knock(dask, address)).result()
            client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise WorkerError(f"No Dask scheduler answered at {address}: {error}") from None
        try:
            yield _workers_of(client, play, address)
        finally:
            with suppress(OSError):
                client.close(timeout=_SECONDS_TO_CONNECT)
    finally:
        for log, level in levels.items():
            log.setLevel(level)


async def _knock(dask: Any, address: str) -> None:
    settings = dask.Security().get_connection_args("client")
    connection = await dask.comm.connect(address, timeout=_SECONDS_TO_CONNECT, **settings)
    await connection.close()


def _refuse_other_code(client: Any) -> None:
    """Before anything is played, so as to name the worker. Each batch checks those who join later."""

    # Nested, so that it travels as code and runs on a worker that has no Cardwright, or an older one.
    def installed() -> str:
        try:
            from cardwright.playtest.simulation.fingerprint import release

            return f"Cardwright {release()}"
        except ImportError:
            return "an older Cardwright, or none"

    for worker, found in sorted(client.run(installed, on_error="ignore").items()):
        if found != f"Cardwright {release()}":
            raise WorkerError(
                f"The worker at {worker} runs {found}, and this is Cardwright {release()}. "
                "Other code may play other matches: install the same on every worker, and restart it."
            )


def _workers_of(client: Any, play: Play, address: str) -> Workers:
    try:
        client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
    except TimeoutError:
        raise WorkerError(
            f"The scheduler at {address} has no workers. Start some with: dask worker URL"
        ) from None
    _refuse_other_code(client)
    executor = client.get_executor(pure=False)
    last_seen = time.monotonic()

    def capacity() -> int:
        """Asked again and again, so that workers who join late are kept busy too."""
        nonlocal last_seen
        if client.status != "running":
            raise WorkerError(f"the scheduler at {address} went away")
        threads: int = sum(client.nthreads().values())
        if threads:
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > _SECONDS_FOR_A_RESTART:
            # Dask itself keeps a task waiting for as long as it takes.
            raise WorkerError(f"the scheduler at {address} has had none for {_SECONDS_FOR_A_RESTART} seconds")
        return 2 * max(1, threads)

    return Workers(lambda batch: executor.submit(_play_on_cluster, play, batch), capacity)
