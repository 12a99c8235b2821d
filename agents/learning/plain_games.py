"""What the learners share in games that they play through Python: self-play, and their agents."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from agents.jobs.heartbeat import Heartbeat
from agents.learning.agent import ModelSettings, named_model
from agents.learning.metrics import MATCH_METRICS, POINTS
from agents.learning.players import Player, longest_game
from agents.learning.replay_buffer import joined
from agents.learning.trainer import AgentMaker, Algorithm
from agents.models.model import PlainModel, softmax
from agents.models.move_model import MoveModel
from agents.models.observer import Observer, Options
from agents.search.results import score_of
from engines.game import Game, Move, Position
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.settings import Value
from engines.support.tensor_file import Tensors

_ATTEMPTS = 1_000
_BUFFER_BYTES = 400_000_000


class PlainAlgorithm(Algorithm):
    needs: ClassVar[type] = PythonGame
    model_type: ClassVar[type[MoveModel]] = MoveModel
    networks: ClassVar = {"moves": "agents.models.move_model:MoveModel"}
    test_metrics = (*MATCH_METRICS, POINTS)

    @classmethod
    def check(cls, game: Any, settings: Any, make_agent: AgentMaker) -> None:
        cls.model_type.observer_type(game)  # It says so if the game has no features.

    @classmethod
    def player(cls, model: Any, settings: Any, rng: Any, heartbeat: Heartbeat) -> Player:
        def choose(positions: Sequence[Position]) -> Any:
            heartbeat()
            return model.best_moves(positions)

        return choose

    @classmethod
    def fitted(cls, game: Any, usual: Any) -> dict[str, Value]:
        """A one-player game grows longer as it is learned, and a buffer must fit the memory."""
        changes: dict[str, Value] = (
            {"test_games": usual.test_games // 5} if game.player_count == 1 else {}
        )
        if hasattr(usual, "buffer") and game.has_features:
            observer = cls.model_type.observer_type(game, has_head=True)
            rows = 2 + (game.survey.most_moves if observer.outputs == 1 else 0)
            row_bytes = 4 * rows * observer.size + 5 * observer.outputs
            changes["buffer"] = max(1_000, min(usual.buffer, _BUFFER_BYTES // row_bytes))
        return changes


class SelfPlay(NamedTuple):
    # A row for each move, game after game: `observations`, `options`, `legal`, `choices`,
    # `rewards`, `signs` (1 if the same player moves next, −1 if the other, 0 at the end), and
    # the `order` in which they were chosen.
    moves: Tensors
    games: int
    one_game: Sequence[Move]  # from the start of seed 0


def first_turn(game: Any, luck: Random, log: list[Move] | None = None) -> Position:
    """Of a new game. With a `log`, for the chance moves before it, it starts from seed 0."""
    for _ in range(_ATTEMPTS):
        moves: list[Move] = []
        position = game.settle(game.start(luck.randrange(2**31) * (log is None)), luck, moves)
        if game.result(position) is None:
            if log is not None:
                log += moves
            return position
    raise SettingError("no player ever moves in {}, so there is nothing to learn", game.name)


def self_play(
    observer: Observer,
    choose: Callable[[Options], NDArray[np.int64]],
    games: int,
    turns: int,
    rng: np.random.Generator,
    heartbeat: Heartbeat,
    longest: int = 0,
) -> SelfPlay:
    """Play `games` side by side. For `turns` turns a new game follows each, and then all finish.

    No game is left half played, so a checkpoint needs to hold none.
    """
    game, luck, longest = (
        observer.game,
        Random(int(rng.integers(2**63))),
        longest or longest_game(observer.game),
    )
    positions: dict[int, Position] = {}  # of the games under way, by their numbers
    plies, one_game, rounds = list[int](), list[Move](), list[Tensors]()
    while positions or len(rounds) < turns:
        heartbeat()
        while len(positions) < games and len(rounds) < turns:
            positions[len(plies)] = first_turn(game, luck, None if plies else one_game)
            plies.append(0)
        numbers, before = list(positions), list(positions.values())
        moves = [game.options(position) for position in before]
        options = observer.options(before, moves)
        choices, rewards, signs = choose(options), [], []
        for number, own, slots, slot in zip(
            numbers, moves, options.slots, choices.tolist(), strict=True
        ):
            position, move, log = (
                positions.pop(number),
                own[slots.index(slot)],
                [] if number else one_game,
            )
            log.append(move)
            after, player = game.settle(game.step(position, move), luck, log), game.player(position)
            result, plies[number] = game.result(after), plies[number] + 1
            rewards.append(
                player
                * ((game.points(after) if result is None else result) - game.points(position))
            )
            if result is None and plies[number] < longest:
                positions[number] = after
            signs.append(player * game.player(after) if number in positions else 0)
        rounds.append(
            {
                "games": np.array(numbers),
                "observations": observer.positions(before),
                "options": options.inputs,
                "legal": options.legal,
                "choices": choices,
                "rewards": np.array(rewards, np.float32) / np.float32(observer.scale),
                "signs": np.array(signs, np.int8),
            }
        )
    played = joined(rounds)
    order = np.argsort(played.pop("games"), kind="stable")
    in_order = {name: rows[order] for name, rows in played.items()} | {"order": order}
    return SelfPlay(in_order, len(plies), one_game)


def ranked_by(
    model: PlainModel, position: Position, moves: Sequence[Move], rng: np.random.Generator
) -> tuple[Candidate, ...]:
    game, scores = model.game, model.scores(position, moves)
    player, priors = game.player(position), softmax(scores)
    order = sorted(
        rng.permutation(len(moves)).tolist(), key=lambda index: -scores[index]
    )  # Ties at random.
    if model.gives_values:
        points = game.points(position)
        return tuple(
            Candidate(moves[i], score_of(game, points + scores[i], player), (moves[i],))
            for i in order
        )
    return tuple(
        Candidate(
            moves[i], Score(ScoreKind.POINTS, scores[i], player), (moves[i],), prior=priors[i]
        )
        for i in order
    )


class MoveModelAgent(Agent):
    """Plays the move that its model scores highest, with no search."""

    settings_type = ModelSettings
    needs: ClassVar[type] = PythonGame
    model_type: ClassVar[type[MoveModel]] = MoveModel

    def __init__(
        self, game: Game[Any, Any], settings: ModelSettings, rng: np.random.Generator
    ) -> None:
        super().__init__(game, settings, rng)
        self.model = named_model(self, settings.model) or self.model_type.untrained(
            game, self.name, rng
        )

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        yield Analysis(
            position, ranked_by(self.model, position, moves, self.rng), len(moves), meter.seconds
        )
