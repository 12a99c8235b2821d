"""For a game in which a match says little about skill: its own way to measure an agent."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from agents.agent import Agent
from engines.game import Game


class Casting(NamedTuple):
    """How to get from a spec to an agent. Only the layers above a game know every agent."""

    entrant: Callable[[Game[Any, Any], str, int], Agent]  # takes a spec and a seed
    resolve: Callable[[str], tuple[str, dict[str, str]]]  # gives its name and its settings


class Trial(ABC):
    """A test that each arm of an experiment takes alone, in a game where arms do not meet."""

    game_type: ClassVar[type]
    rival_key: ClassVar[str]  # by which an arm names the agent that it is tried against
    figure_titles: ClassVar[Mapping[str, str]]

    @abstractmethod
    def check_size(self, size: int) -> None:
        """Raises SettingError if a trial cannot have so many cases."""

    @abstractmethod
    def figures(
        self,
        casting: Casting,
        game: Game[Any, Any],
        specs: tuple[str, str],
        size: int,
        seed: int,
        stop: threading.Event,
        workers: int | None,
    ) -> Mapping[str, float]:
        """`specs` are the agent's and its rival's, which may be empty."""
