"""What the window remembers between launches. Anything unreadable falls back to its default."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress

import filelock
from PySide6.QtCore import QObject, QSettings, QTimer

from engines.support.errors import PlyscopeError
from engines.support.files import check_version
from workbench.study.home import home
from workbench.ui.window.language import LANGUAGES, system_language
from workbench.widgets.basic import Counts, Listed

FORMAT_VERSION = 1
_LOOK_MS = 1_000


def open_store() -> QSettings:
    """A newer Plyscope's settings are left as they are, and this one keeps its own beside them."""
    name = f"window-{FORMAT_VERSION}.ini" if refusal() else "window.ini"
    return QSettings(str(home() / name), QSettings.Format.IniFormat)


def refusal() -> str:
    """Why `window.ini` is not used, if it is not."""
    path = home() / "window.ini"
    version = str(QSettings(str(path), QSettings.Format.IniFormat).value("version"))
    try:
        if version.isdecimal():
            check_version(path, "settings file", version, FORMAT_VERSION)
    except PlyscopeError as error:
        return str(error)
    return ""


def language(store: QSettings) -> str:
    chosen = str(store.value("language", ""))
    return chosen if chosen in LANGUAGES else system_language()


class Keeper(QObject):
    """Writes what the user changes as it happens, and leaves what other windows have written."""

    def __init__(
        self, store: QSettings, values: Callable[[], Mapping[str, object]], parent: QObject
    ) -> None:
        """Make it before anything is restored, and `start` it afterwards."""
        super().__init__(parent)
        self._store = store
        self._values = values
        # This window's own values, as they were when it last read or wrote them.
        self._known = {key: str(store.value(key, "")) for key in store.allKeys()}
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self.save)

    def saved(self, key: str) -> str:
        return self._known.get(key, "")

    def start(self) -> None:
        self._timer.start()
        self.save()

    def stop(self) -> None:
        self._timer.stop()

    def save(self, whole: Mapping[str, object] | None = None) -> None:
        """`whole` is written as it is. It belongs together, so the last window to close decides."""
        if not self._timer.isActive():
            return  # The parts do not have their values yet, or the window has closed.
        values = {"version": FORMAT_VERSION, **self._values()}
        store = self._store
        texts = {key: _text(value) for key, value in values.items()}
        changed = [key for key, text in texts.items() if text != self._known.get(key)]
        with self._locked() if changed or whole else nullcontext():
            store.sync()
            for key in changed:
                store.setValue(
                    key, _merged(values[key], self.saved(key), str(store.value(key, "")))
                )
            for key, value in (whole or {}).items():
                store.setValue(key, value)
            store.sync()
        self._known |= texts
        for key, value in values.items():
            stored = str(store.value(key, ""))
            if isinstance(value, Listed) and value.on_merge and stored != self._known[key]:
                self._known[key] = stored
                value.on_merge(stored.splitlines())

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Without the lock, as on a disk that is read-only, it is still worth a try."""
        with ExitStack() as held:
            with suppress(OSError):
                home().mkdir(parents=True, exist_ok=True)
                held.enter_context(filelock.FileLock(home() / "window.lock", timeout=2))
            yield


def _text(value: object) -> str:
    if isinstance(value, Listed):
        return "\n".join(value.lines)
    return "/".join(map(str, value)) if isinstance(value, Counts) else str(value)


def _merged(value: object, known: str, stored: str) -> str:
    """This window's change from `known` to `value`, made to what is `stored` now."""
    if isinstance(value, Listed):
        before = set(known.splitlines())
        others = stored.splitlines()
        own = [line for line in value.lines if line not in before or line in others]
        taken = set(map(value.key, own))
        new = (line for line in others if line not in before and value.key(line) not in taken)
        return "\n".join([*own, *new])
    if isinstance(value, Counts) and any(value):
        pairs = zip(_counts(known, len(value)), _counts(stored, len(value)), strict=True)
        return _text(
            Counts(max(0, n + now - old) for n, (old, now) in zip(value, pairs, strict=True))
        )
    return _text(value)


def _counts(text: str, length: int) -> list[int]:
    parts = text.split("/")
    is_whole = len(parts) == length and all(p.isdecimal() and len(p) < 10 for p in parts)
    return [*map(int, parts)] if is_whole else [0] * length
