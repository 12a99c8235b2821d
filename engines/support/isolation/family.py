"""Starting a process so that it, and all that it starts, ends when we do: even if we are killed."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Any

import psutil

_LEAVING_SECONDS = 0.5

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _KERNEL = ctypes.WinDLL("kernel32")
    _KERNEL.CreateJobObjectW.restype = _KERNEL.OpenProcess.restype = wintypes.HANDLE
    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _MAY_JOIN_AND_END = 9, 0x2000, 0x0101

    class Keeper:
        """A job object. Windows ends its processes when its last handle is closed."""

        def __init__(self, *handles: int) -> None:
            for handle in handles:
                os.set_handle_inheritable(handle, True)
            self._job = wintypes.HANDLE(_KERNEL.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
            limits[4] = _KILL_ON_CLOSE
            _KERNEL.SetInformationJobObject(
                self._job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits)
            )
            self.options: dict[str, Any] = {
                "startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [*handles]}),
                "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP,
            }

        def adopt(self, pid: int) -> None:
            process = wintypes.HANDLE(_KERNEL.OpenProcess(_MAY_JOIN_AND_END, False, pid))
            _KERNEL.AssignProcessToJobObject(self._job, process)
            _KERNEL.CloseHandle(process)

        def end(self) -> None:
            _KERNEL.CloseHandle(self._job)

else:

    class Keeper:
        """A shell that leads a process group, and kills the group when our pipe to it closes.

        A thread in the process could not do that while a long call into C holds Python's lock.
        """

        def __init__(self, *handles: int) -> None:
            script, nowhere = "trap '' HUP; read nothing; kill -9 0", subprocess.DEVNULL
            self._shell = subprocess.Popen(
                ["/bin/sh", "-c", script],
                stdin=subprocess.PIPE,
                stdout=nowhere,
                stderr=nowhere,
                process_group=0,
            )
            self.options: dict[str, Any] = {"process_group": self._shell.pid, "pass_fds": handles}

        def adopt(self, pid: int) -> None:
            pass

        def end(self) -> None:
            self._shell.communicate(b"\n")


class Family:
    def __init__(
        self,
        command: Sequence[str],
        handle: int,
        environment: dict[str, str],
        stdout: IO[bytes],
        is_quiet: bool,
    ) -> None:
        """The process inherits `handle`, and has no standard input. Ctrl+C does not reach it."""
        self._keeper = Keeper(handle)
        self._owner = os.getpid()
        self.is_idle = False
        self.first = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.DEVNULL if is_quiet or not sys.__stderr__ else None,
            env=environment,
            **self._keeper.options,
        )
        self.python = psutil.Process(self.first.pid)

    @property
    def is_ours(self) -> bool:
        """Not in a copy of our own process, which a user's script may fork."""
        return os.getpid() == self._owner

    def meet(self, pid: int) -> None:
        """Note the real process. On Windows, a virtual environment's Python only launches it."""
        self.python = psutil.Process(pid)
        self._keeper.adopt(pid)

    def offspring(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return list(self.python.children(recursive=True))
        return []

    def end(self) -> None:
        """An idle process gets a moment to leave by itself, and so to finish writing its files."""
        if self.is_ours:
            offspring = self.offspring()
            with suppress(subprocess.TimeoutExpired):
                self.first.wait(_LEAVING_SECONDS if self.is_idle else 0.0)
            for process in offspring:  # Some may have left the group.
                with suppress(psutil.Error):
                    process.kill()
            self._keeper.end()
            self.first.kill()
            self.first.wait()
