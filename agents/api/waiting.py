"""Long work that Ctrl+C or a notebook's stop button ends well, without a signal handler."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

Result = TypeVar("Result")
_POLL_SECONDS = 0.1  # Windows does not interrupt a wait for Ctrl+C.


def interruptibly(work: Callable[[], Result], stop: threading.Event) -> Result:
    """Give the result of `work`, which must end soon after `stop` is set.

    It runs in another thread, so that a KeyboardInterrupt cannot land in the middle of an update
    of the weights. The interrupt sets `stop`, and is raised again once the work has ended. A
    second interrupt does not wait.
    """
    future = Future[Result]()

    def work_and_report() -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    def wait_for_end() -> None:
        while not future.done():
            wait([future], _POLL_SECONDS)

    try:
        # Starting a thread waits for it, so the interrupt may land there too.
        threading.Thread(target=work_and_report, name="plyscope-work", daemon=True).start()
        wait_for_end()
    except BaseException:
        stop.set()
        if not future.cancel():
            wait_for_end()
            future.result()  # If the work could not be saved, that is the more important news.
        raise
    return future.result()
