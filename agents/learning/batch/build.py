"""Putting a batch together from a learner's settings."""

from typing import Any

from agents.learning.batch.batch import TurnBatch
from agents.learning.batch.compiled import CompiledBatch, StateObserver
from agents.learning.batch.opponents import Opponents, check_opponents
from agents.learning.batch.plain import PlainBatch
from agents.learning.batch.settings import BatchSettings, BoardBatchSettings
from agents.learning.batch.wrappers import Against, Mirrored, Shaped
from agents.learning.openings import WeakSpots
from agents.learning.trainer import AgentMaker
from agents.models.board_observer import BoardObserver
from agents.models.observer import AnyObserver, Observer
from engines.game import Game
from engines.support.errors import SettingError
from engines.two_player import LineGame, TwoPlayerGame


def make_batch(
    observer: AnyObserver,
    settings: BatchSettings,
    opponents: Opponents | None = None,
    weak_spots: WeakSpots | None = None,
) -> TurnBatch:
    """Without `opponents`, the learner plays both sides."""
    game = observer.game
    batch = _bare_batch(observer, settings)
    batch.weak_spots = weak_spots or WeakSpots()
    if opponents and any(opponents.each):
        batch = Against(batch, opponents, settings.seat)
    if isinstance(settings, BoardBatchSettings):
        if _has_shaping(settings) and isinstance(game, LineGame):
            batch = Shaped(batch, game, settings)
        if settings.mirror and isinstance(observer, BoardObserver):
            batch = Mirrored(batch, observer)
    return batch


def _bare_batch(observer: AnyObserver, settings: BatchSettings) -> TurnBatch:
    game = observer.game
    if isinstance(game, TwoPlayerGame) and isinstance(observer, StateObserver):
        return CompiledBatch(game, observer, settings.games, settings.opening_plies)
    assert isinstance(observer, Observer)
    return PlainBatch(game, observer, settings.games, settings.opening_plies)


def _has_shaping(settings: BoardBatchSettings) -> bool:
    return bool(settings.threat_reward or settings.block_reward)


def check_batch(game: Game[Any, Any], settings: BatchSettings, make_agent: AgentMaker) -> None:
    if isinstance(settings, BoardBatchSettings):
        if _has_shaping(settings) and not isinstance(game, LineGame):
            raise SettingError("threat_reward and block_reward: {} has no threats", game.name)
        if settings.mirror and not isinstance(game, TwoPlayerGame):
            raise SettingError("mirror: the mirror images of {} are not known", game.name)
    check_opponents(game, settings, make_agent)
