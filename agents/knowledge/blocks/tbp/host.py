"""The `tbp` agent, which asks someone else's bot."""

import json
import math
import threading
import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter
from agents.knowledge.blocks.tbp.process import Process, command_words
from engines.blocks import tbp
from engines.blocks.board import BlocksPosition
from engines.blocks.game import Blocks
from engines.game import Game
from engines.support.errors import AgentError, NotationError, SettingError, quoted
from engines.support.settings import Settings, setting
from engines.support.translation import tr

_TIMES_FOR_STARTING = 4
_GLANCE_SECONDS, _HURRY_SECONDS = 0.05, 1.0
_ASKING_TIMES = (0.1, 0.5, 2.0, 5.0)  # seconds into a search that has no limit


class HostSettings(Settings):
    command: str = setting("", "The bot's program and its arguments, apart by spaces.")
    seconds: float = setting(0.1, "How long the bot thinks before it is asked.", 0, 3_600)
    timeout: float = setting(
        10.0, "Seconds to wait for an answer; for ready, four times that.", 0.1, 3_600
    )

    def check(self) -> None:
        command_words(self.command)


class _Abandoned(Exception):
    """The search was stopped, and the bot is slow to answer."""


class HostAgent(Agent):
    name = "tbp"
    title = "Another bot"
    description = "Asks a program of your own choice, by the Tetris Bot Protocol."
    explanation = (
        "Plyscope starts the program, tells it the field, the hold and the known pieces, and "
        "lists the legal moves that it suggests. The protocol has no scores, only an order.",
    )
    settings_type = HostSettings
    needs = Blocks
    game: Blocks
    settings: HostSettings

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        if not command_words(self.settings.command):
            raise SettingError("tbp needs the bot's command, as in tbp:command=[python bot.py]")
        self._process: Process | None = None
        self._bot_name = ""

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, Blocks) and game.well.width == tbp.WIDTH

    @classmethod
    def command_of(cls, settings: Any) -> str:
        return str(settings.command)

    def search(
        self, position: BlocksPosition, moves: Sequence[int], meter: Meter
    ) -> Iterator[Analysis]:
        """Each search tells the bot the whole position, so a person may jump about in a game."""
        try:
            if self._process is None:
                self._launch(meter.stop)
            meter.restart()
            self._send(tbp.start_message(self.game.well, position))
            try:
                for seconds in self._asking_times(meter):
                    meter.stop.wait(max(0, seconds - meter.seconds))
                    self._send({"type": "suggest"})
                    answer = self._await("suggestion", self.settings.timeout, meter.stop)
                    yield self._analysis(position, moves, answer, meter.seconds)
                    if meter.stop.is_set():
                        break
            finally:
                self._send({"type": "stop"})
        except (_Abandoned, KeyboardInterrupt) as reason:
            self._close()
            if isinstance(reason, KeyboardInterrupt):
                raise
            yield Analysis(position, tuple(Candidate(move, None, (move,)) for move in moves))
        except (AgentError, NotationError) as error:
            self._close()
            raise AgentError("the bot {}: {}", quoted(self.settings.command, 80), error) from None

    def warm_up(self) -> None:
        """A bot that cannot even start is an error, and not a string of lost games."""
        self.final_analysis(self.game.start())

    def _asking_times(self, meter: Meter) -> Sequence[float]:
        if meter.budget is self.default_budget or meter.budget.simulations:
            return [meter.budget.seconds or self.settings.seconds]
        last = meter.budget.seconds or _ASKING_TIMES[-1]
        return [*(seconds for seconds in _ASKING_TIMES if 2 * seconds < last), last]

    def _launch(self, stop: threading.Event) -> None:
        own = self.settings
        self._process = Process(own.command, _line({"type": "quit"}), tbp.LONGEST_MESSAGE)
        self._bot_name = str(self._await("info", own.timeout, stop).get("name", ""))[:60]
        self._send(tbp.rules_message(self.game.well))
        self._await("ready", _TIMES_FOR_STARTING * own.timeout, stop)

    def _close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

    def _send(self, message: tbp.Message) -> None:
        if self._process:
            self._process.send(_line(message))

    def _await(self, wanted: str, seconds: float, stop: threading.Event) -> tbp.Message:
        """Messages of other types are passed over, as the protocol asks."""
        assert self._process is not None
        deadline = time.monotonic() + seconds
        hurried = math.inf
        while (now := time.monotonic()) < deadline:
            hurried = min(hurried, now + _HURRY_SECONDS) if stop.is_set() else hurried
            if now > hurried:
                raise _Abandoned
            if (line := self._process.receive(_GLANCE_SECONDS)) and line.strip():
                message = tbp.read_message(line)
                if message["type"] == "error":
                    raise AgentError("it cannot play: {}", quoted(message.get("reason")))
                if message["type"] == wanted:
                    return message
        raise AgentError("it sent no {} message within {:g} seconds", wanted, seconds)

    def _analysis(
        self, view: BlocksPosition, moves: Sequence[int], answer: tbp.Message, seconds: float
    ) -> Analysis:
        if not isinstance(records := answer.get("moves"), list):
            raise AgentError("its suggestion has no list of moves")
        well = self.game.well
        wished = [m for m in map(tbp.read_move, records) if m is not None]
        legal = [
            m for m in dict.fromkeys(view.legal_form(well, m) for m in wished) if m is not None
        ]
        if not legal:
            hint = "" if well.has_hold else tr("; the protocol expects hold=true")
            first = f" ({self.game.move_text(wished[0])})" if wished else ""
            raise AgentError("it suggested no legal move{}{}", first, hint)
        chosen = [move for move in legal if move in moves] or moves
        info = answer["move_info"] if isinstance(answer.get("move_info"), dict) else {}
        counts = {
            name: int(value)
            for name, value in info.items()
            if type(value) in (int, float) and 0 <= value < 1e15
        }
        name = self._bot_name if self._bot_name.isprintable() else None
        candidates = tuple(Candidate(move, None, (move,)) for move in chosen)
        return Analysis(
            view, candidates, counts.get("nodes", 0), seconds, depth=counts.get("depth"), note=name
        )


def _line(message: tbp.Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"
