"""Someone else's program, spoken to in lines. It cannot block us, and it never outlives us."""

import queue
import shlex
import subprocess
import sys
import threading
import weakref
from collections import deque
from contextlib import suppress
from typing import IO

from engines.support.errors import AgentError, SettingError, quoted
from engines.support.isolation.family import Keeper

_WAITING_LINES = 100
_GRACE_SECONDS = 0.5


def command_words(command: str) -> list[str]:
    """Split a command into words, as a shell would.

    No shell runs. On Windows a backslash is part of a path.
    """
    try:
        return shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError:
        raise SettingError("the quotes do not match in {}", quoted(command)) from None


class Process:
    def __init__(self, command: str, farewell: bytes, longest_line: int) -> None:
        """`farewell` asks the program to end. A longer line than `longest_line` comes in parts."""
        words = command_words(command)
        pipe = subprocess.PIPE
        keeper = Keeper()
        try:
            self._child = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=pipe, **keeper.options
            )
        except (OSError, ValueError) as error:
            keeper.end()
            reason = getattr(error, "strerror", error)
            raise SettingError("{} cannot be started: {}", quoted(words[0], 80), reason) from None
        keeper.adopt(self._child.pid)
        self._sent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._lines: queue.Queue[bytes] = queue.Queue(_WAITING_LINES)
        self._complaints: deque[bytes] = deque(maxlen=1)
        is_closed = threading.Event()
        # The threads do not refer to this object, so dropping it ends the program too.
        self._threads = [
            threading.Thread(target=target, args=arguments, daemon=True)
            for target, *arguments in (
                (_write, self._child.stdin, self._sent),
                (_read, self._child.stdout, self._lines, longest_line, is_closed),
                (_keep_last, self._child.stderr, self._complaints),
            )
        ]
        self.close = weakref.finalize(
            self, _end, self._child, keeper, self._sent, farewell, is_closed
        )
        for thread in self._threads:
            thread.start()

    def send(self, line: bytes) -> None:
        self._sent.put(line)

    def receive(self, seconds: float) -> bytes | None:
        """None if no line came in that time."""
        with suppress(queue.Empty):
            if line := self._lines.get(timeout=seconds):
                return line
            self.close()
            self._threads[-1].join(_GRACE_SECONDS)
            last = b"".join(self._complaints).decode(errors="replace").strip()
            raise AgentError(
                "it ended with status {}{}",
                self._child.returncode,
                f": {quoted(last, 200)}" if last else "",
            )
        return None


def _write(stream: IO[bytes], lines: "queue.SimpleQueue[bytes]") -> None:
    with suppress(OSError), stream:
        for line in iter(lines.get, b""):
            stream.write(line)
            stream.flush()


def _read(
    stream: IO[bytes], lines: "queue.Queue[bytes]", longest: int, is_closed: threading.Event
) -> None:
    """An empty line marks the end."""
    with stream:
        line = stream.readline(longest + 1)
        while not is_closed.is_set():
            with suppress(queue.Full):
                lines.put(line, timeout=_GRACE_SECONDS)
                if not line:
                    return
                line = stream.readline(longest + 1)


def _keep_last(stream: IO[bytes], last: "deque[bytes]") -> None:
    with stream:
        last.extend(filter(bytes.strip, iter(lambda: stream.readline(1_000), b"")))


def _end(
    child: "subprocess.Popen[bytes]",
    keeper: Keeper,
    sent: "queue.SimpleQueue[bytes]",
    farewell: bytes,
    is_closed: threading.Event,
) -> None:
    """Whatever the program itself has started goes with it."""
    sent.put(farewell)
    sent.put(b"")
    with suppress(subprocess.TimeoutExpired):
        child.wait(_GRACE_SECONDS)
    is_closed.set()
    keeper.end()
    child.kill()
    child.wait()
