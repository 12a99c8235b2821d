"""An analysis that a study keeps, with the agent that made it, and its form in a study file."""

import hashlib
import json
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from agents.agent import Analysis, Candidate, Score, ScoreKind
from agents.catalog import AGENTS
from agents.search.equities import has_equities
from agents.search.results import literal_if_due
from engines.game import Game, Move, Position, Verdict
from engines.support.errors import PlyscopeError, quoted
from engines.support.spec import without_folders
from engines.support.translation import tr
from workbench.study.fields import analysis_fields, candidate_fields, stored

_MAYBE_WHOLE = (int, type(None))
_KINDS = [None, *(kind.value for kind in ScoreKind)]
_LARGEST = 1e18
_MOST_WORDS_IN_A_MOVE = 8


class Finding:
    """Holds the analysis or its record, and makes the other when it is first needed.

    That keeps a large study quick to open and quick to save again.
    """

    def __init__(self, game: Game[Any, Any], agent: str, position: Position) -> None:
        self._game = game
        self.agent = agent
        self._position = position
        self._packed = self._source = ""

    @classmethod
    def of(cls, game: Game[Any, Any], agent: str, analysis: Analysis) -> Self:
        finding = cls(game, agent, analysis.position)
        finding.analysis = analysis
        finding._source = _source_of(agent)
        return finding

    @classmethod
    def from_record(cls, game: Game[Any, Any], position: Position, record: Any) -> Self:
        """Raises ValueError, TypeError or KeyError for a record that is not whole."""
        _check(game, position, record)
        finding = cls(game, record["agent"], position)
        finding._source = str(record.get("source", "")) or _source_of(record["agent"])
        finding._record = record | finding._signature
        return finding

    def is_by(self, spec: str) -> bool:
        """A user's agent that has been edited since is another agent."""
        return self._source == _source_of(spec) if self._source else self.agent == spec

    @property
    def _signature(self) -> dict[str, str]:
        source = {"source": self._source} if self._source else {}
        return {"agent": without_folders(self.agent), **source}

    @property
    def is_outdated(self) -> bool:
        """Whether it was made without regard to what the position is played for."""
        terms = self._game.terms(self._position)
        return bool(terms) and self.record.get("terms") != terms

    @cached_property
    def has_equities(self) -> bool:
        """Told by whichever form is at hand, so that the other need not be made."""
        if "_record" in vars(self):
            return bool(self.record["kind"] == ScoreKind.EQUITY)
        return has_equities(self.analysis)

    @cached_property
    def has_choice(self) -> bool:
        return (
            len(self.record["candidates"] if "_record" in vars(self) else self.analysis.candidates)
            > 1
        )

    def score_of(self, move: Move) -> float | None:
        """Without unpacking the analysis, if it is packed."""
        if "analysis" in vars(self):
            own = (c.score for c in self.analysis.candidates if c.move == move)
            return next((score.value for score in own if score), None)
        text = self._game.move_text(move)
        return next((score for each, score, *_ in self.record["candidates"] if each == text), None)

    def pack(self) -> None:
        """Hold only a text. Thousands of analyses would make each garbage collection a freeze."""
        self.has_equities = self.has_equities
        self._packed = json.dumps(self.record)
        for form in ("analysis", "_record"):
            vars(self).pop(form, None)

    @property
    def record(self) -> dict[str, Any]:
        return dict(json.loads(self._packed)) if self._packed else self._record

    @cached_property
    def _record(self) -> dict[str, Any]:
        analysis, text = self.analysis, self._game.move_text
        terms = self._game.terms(self._position)
        return {
            **self._signature,
            **({"terms": terms} if terms else {}),
            **({} if analysis.choice is None else {"choice": text(analysis.choice)}),
            "nodes": analysis.nodes,
            "seconds": round(analysis.seconds, 4),
            "details": stored(analysis),
            "kind": next((c.score.kind.value for c in analysis.candidates if c.score), None),
            "candidates": [
                [
                    text(c.move),
                    c.score and round(c.score.value, 5),
                    c.visits,
                    c.prior and round(c.prior, 4),
                    c.verdict and [c.verdict.result, c.verdict.moves, c.verdict.score],
                    _joined([*map(text, c.line[1:])]),
                    stored(c),
                ]
                for c in analysis.candidates
            ],
        }

    @cached_property
    def analysis(self) -> Analysis:
        record, game, position = self.record, self._game, self._position
        candidates = []
        for text, value, visits, prior, verdict, rest, details in record["candidates"]:
            line = self._legal_part([text, *(rest.split("\t")[:-1] or rest.split())])
            score = None
            if value is not None:
                # An outcome of chance is scored for the player who then moves.
                player = game.player(position) or game.player(game.play(position, line[0]))
                score = Score(record["kind"], value, player, game.presentation.is_belief(details))
                score = literal_if_due(game, score)
            proven = Verdict(*verdict) if verdict else None
            candidates.append(
                Candidate(line[0], score, line, visits, prior, proven, **candidate_fields(details))
            )
        pairs = zip(candidates, record["candidates"], strict=True)
        choice = next((c.move for c, (text, *_) in pairs if text == record.get("choice")), None)
        effort = record["nodes"], record["seconds"]
        fields = analysis_fields(record["details"], game.player(position))
        return Analysis(position, tuple(candidates), *effort, choice=choice, **fields)

    def _legal_part(self, texts: list[str]) -> tuple[Move, ...]:
        moves = []
        position = self._position
        words = []
        for text in texts:
            words.append(text)  # A line that is apart by spaces may have them in its moves too.
            with suppress(PlyscopeError):
                move = self._game.parse_move(position, " ".join(words))
                position = self._game.play(position, move)
                words = []
                moves.append(move)
            if len(words) > _MOST_WORDS_IN_A_MOVE:
                break
        return tuple(moves)


def _source_of(spec: str) -> str:
    """Tells apart agents that are stored under one name, such as two runs' best models."""
    if without_folders(spec) == spec:
        return ""
    code = next((a.fingerprint for name, a in AGENTS.files.items() if spec.startswith(name)), "")
    return hashlib.sha256(f"{spec} {code}".encode(errors="replace")).hexdigest()[:16]


def _joined(texts: list[str]) -> str:
    """Apart by spaces or, if a move's own text holds one, each followed by a tab."""
    has_spaces = any(text.split() != [text] for text in texts)
    return "".join(f"{text}\t" for text in texts) if has_spaces else " ".join(texts)


def _check(game: Game[Any, Any], position: Position, record: Any) -> None:
    details = record["details"]
    if not (
        type(record["agent"]) is str
        and type(record["nodes"]) is int
        and 0 <= record["nodes"] + abs(record["seconds"]) < _LARGEST
        and record["kind"] in _KINDS
        and type(record["candidates"]) is list
        and _are_details(details)
    ):
        raise ValueError(tr("a field has the wrong type"))
    legal = game.legal_moves(position)
    for text, value, visits, prior, verdict, rest, remarks in record["candidates"]:
        if not (
            type(text) is type(rest) is str
            and _are_details(remarks)
            and (record["kind"] != ScoreKind.EQUITY or game.presentation.are_sound(remarks))
            and (value is None or (record["kind"] and abs(value) < _LARGEST))
            and (visits is None or (type(visits) is int and 0 <= visits < _LARGEST))
            and (prior is None or 0 <= prior <= 1)
            and (verdict is None or _is_verdict(*verdict))
        ):
            raise ValueError(tr("the candidate {} has a field of the wrong type", quoted(text)))
        move = game.parse_move(position, text)
        if legal is None or move not in legal:
            game.play(position, move)  # says why it is illegal


def _are_details(details: Any) -> bool:
    return type(details) is dict and all(
        abs(value) < _LARGEST if type(value) in (bool, int, float) else type(value) is str
        for value in details.values()
    )


def _is_verdict(result: object, moves: object, score: object) -> bool:
    is_score = score is None or (isinstance(score, int | float) and abs(score) < _LARGEST)
    return type(moves) in _MAYBE_WHOLE and is_score and type(result) is int and result in (-1, 0, 1)
