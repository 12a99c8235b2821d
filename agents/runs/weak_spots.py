"""Training on a model's weaknesses: finding and keeping games that it loses to an exploiter."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from agents.exploit.bout import Victim
from agents.exploit.losses import lost_games
from agents.learning.evaluation import TESTING
from agents.learning.trainer import Context, RunSettings, WeakSpotSettings
from agents.models.model import Model
from agents.runs.run import Run
from agents.search.results import has_chance
from engines.game import Game, ListableGame
from engines.support.errors import FileError, SettingError
from engines.support.files import read_json, write_atomically

USUAL_SHARE = 0.5
_FILE, _MAX_BYTES = "lost_games.json", 16_000_000
_GAMES = 100  # in each search
_KEPT_SEARCHES = 4  # The games of older ones are dropped.
_SEARCHING = TESTING + 1  # a stream of random numbers

Lines = list[list[str]]


def has_weak_spots(game: Game[Any, Any], settings: RunSettings) -> bool:
    """With chance, a lost game cannot be played again."""
    return (
        isinstance(settings, WeakSpotSettings) and game.player_count == 2 and not has_chance(game)
    )


def check_weak_spots(game: Game[Any, Any], settings: RunSettings) -> None:
    if _share(settings) and not has_weak_spots(game, settings):
        raise SettingError("weak_share needs a game for two players, without chance")


def add_lost_games(run: Run, lines: Sequence[Sequence[str]]) -> None:
    """They join the games that the run will find for itself, when it next trains."""
    searches, _ = _read(run)
    _write(run, searches, [[*line] for line in lines])


class WeakSpotFinder:
    """What it finds is kept in the run's folder by step, so that a resumed run goes on exactly."""

    def __init__(self, run: Run, context: Context, step: int) -> None:
        self._run = run
        self._context = context
        searches, self._given = _read(run)
        self._searches = {own: lines for own, lines in searches.items() if own <= step}

    def prepare(self, step: int, model: Callable[[], Model[Any]]) -> None:
        """Choose where the games of the next step may begin."""
        run, settings = self._run, self._run.settings
        if not (isinstance(settings, WeakSpotSettings) and settings.weak_share):
            return
        latest = max(self._searches, default=-settings.weak_every)
        if self._given or step >= latest + settings.weak_every:
            self._searches[step] = self._given + self._search(step, model())
            self._searches = dict(sorted(self._searches.items())[-2 * _KEPT_SEARCHES :])
            self._given = []
            _write(run, self._searches, [])
        recent = [*self._searches.values()][-_KEPT_SEARCHES:]
        lines = [line for own in recent for line in own]
        self._context.weak_spots.use(run.game, lines, settings.weak_share)

    def _search(self, step: int, model: Model[Any]) -> Lines:
        run = self._run
        game = self._run.game
        heartbeat = self._context.heartbeat
        assert isinstance(game, ListableGame)
        rng = self._context.rng(step, _SEARCHING)
        player = run.algorithm.player(model, run.settings, rng, heartbeat)
        victim = Victim(lambda: None, lambda position: player([position])[0])
        lost = lost_games(game, victim, _GAMES, rng, heartbeat)
        return [[*map(game.move_text, moves)] for moves in dict.fromkeys(lost)]


def _share(settings: RunSettings) -> float:
    return settings.weak_share if isinstance(settings, WeakSpotSettings) else 0


def _read(run: Run) -> tuple[dict[int, Lines], Lines]:
    """Each search's games by step, and those that the user has added. Others can be found."""

    def lines_of(stored: Any) -> Lines:
        return [[*map(str, line)] for line in stored]

    with suppress(FileError, ValueError, TypeError, KeyError, AttributeError):
        saved = read_json(run.folder / _FILE, _MAX_BYTES)
        searches = {int(step): lines_of(own) for step, own in saved["searches"].items()}
        return dict(sorted(searches.items())), lines_of(saved["added"])
    return {}, []


def _write(run: Run, searches: dict[int, Lines], added: Lines) -> None:
    with suppress(FileError):
        content = json.dumps({"searches": searches, "added": added})
        write_atomically(run.folder / _FILE, content.encode())
