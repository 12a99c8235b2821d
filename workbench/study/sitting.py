"""The studies that were open, so that the next launch can return to them."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from engines.catalog import stored_game
from engines.support.errors import PlyscopeError
from workbench.study.document import Document, Tab
from workbench.study.file import PLAYERS, read_study
from workbench.study.recovery import Recovery
from workbench.study.titles import is_harmless
from workbench.study.tree import Study


class Sitting(NamedTuple):
    studies: list[Study]
    front: int
    copies: dict[Study, Recovery]
    has_rescued: bool  # Some of the work was left by a window that did not close.


def described(document: Document, copies: Mapping[Tab, Recovery]) -> dict[str, object]:
    """For `window.ini`. The keys beside `tabs` describe the tab in front."""
    records = [
        _place(tab)
        | ({"copy": copies[tab].name, "stamp": copies[tab].stamp} if tab in copies else {})
        | {"name": tab.study.name, "played": tab.study.is_played, "front": tab is document.tab}
        | {"changes": tab.study.revision * tab.study.is_unsaved}
        | {"example": not tab.study.is_users_own, "seats": [*tab.study.seats.values()]}
        for tab in document.tabs
    ]
    return {"tabs": json.dumps(records), **_place(document.tab)}


def _place(tab: Tab) -> dict[str, Any]:
    path, game = tab.study.path, tab.study.game
    study = str(path.resolve()) if path else ""
    return {"study": study, "game": game.spec, "position": game.text(tab.node.position)}


def restored(saved: Mapping[str, str], folder: Path) -> Sitting:
    """Whatever cannot be read is left out. `folder` holds the recovery copies."""
    left = {copy.name: (copy, study) for copy, study in rescued(folder)}
    copies = {study: copy for copy, study in left.values()}
    records: list[Any] = [saved]
    with suppress(ValueError, TypeError, RecursionError):
        records = [dict(record) for record in json.loads(saved.get("tabs", ""))]
    studies, front, has_rescued = list[Study](), 0, False
    for record in records:
        if found := left.pop(str(record.get("copy")), None):
            study: Study | None = found[1]
            # A copy that is newer than its record is of a later window, which did not close.
            if record.get("stamp") == found[0].stamp and isinstance(record.get("changes"), int):
                found[1].revision = record["changes"]
                found[1].is_played = bool(record.get("played"))
            else:
                has_rescued = True
        else:
            study = _read(*(str(record.get(key, "")) for key in ("study", "game", "position")))
        if study:
            study.name = str(record.get("name", ""))
            study.is_example, study.seats = bool(record.get("example")), _seats(study, record)
            front = len(studies) if record.get("front") else front
            studies.append(study)
    for _, study in left.values():
        # The copy is newer than its file, and more than the bare position that was noted.
        studies = [each for each in studies if not _gives_way(each, study, copies)]
        front = len(studies)
        studies.append(study)
    return Sitting(studies, front, copies, has_rescued or bool(left))


def rescued(folder: Path) -> Iterator[tuple[Recovery, Study]]:
    """Nothing tells how such a study came about, so it counts as work, which is never replaced."""
    for copy, study in Recovery.left_in(folder):
        study.is_played = True
        yield copy, study


def _seats(study: Study, record: Mapping[str, Any]) -> dict[int, str]:
    specs = [*map(str, saved)] if isinstance(saved := record.get("seats"), list) else []
    are_whole = len(specs) == len(PLAYERS)
    if are_whole and all(is_harmless(study.game, s) for s in specs[: study.game.player_count]):
        return dict(zip(PLAYERS, specs, strict=True))
    return {}


def _gives_way(study: Study, newer: Study, copies: Mapping[Study, Recovery]) -> bool:
    return study not in copies and study.path == newer.path and not study.name


def _read(file: str, spec: str, position: str) -> Study | None:
    """The file, at the position that was shown; or else that position alone."""
    with suppress(PlyscopeError, ValueError):
        if file:
            study = read_study(Path(file))
            shown = (n for n in study.root.subtree() if study.game.text(n.position) == position)
            study.opens_at = next(shown, study.opens_at)
            return study
    with suppress(PlyscopeError):
        game = stored_game(spec)
        return Study.from_steps(game, game.read(position).steps)
    return None
