"""Keeps an analysis of the document's position going, with the solver's verdicts beside it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from agents.agent import Analysis, Budget
from agents.catalog import AGENTS, agents_for, usable_spec
from agents.search.equities import ROLLOUT, has_equities, with_deeper
from agents.search.results import has_chance
from agents.search.solver.agent import VERDICT_BUDGET, SolverAgent
from agents.search.solver.plain_agent import verdict_agent
from engines.game import Move, Verdict
from engines.support.spec import format_spec, parse_spec
from engines.support.translation import tr
from workbench.control.worker import AnalysisWorker, Branches, Request
from workbench.study.document import Document
from workbench.study.finding import Finding
from workbench.study.titles import short_title
from workbench.study.verdicts import verdicts_of, with_verdicts

_ENOUGH_VISITS = 100_000  # for a search with no limit, once every move has its verdict


class Source(Enum):
    """Whose opinion is showing."""

    LIVE = auto()  # the chosen agent's
    STORED = auto()  # the same, from an earlier search
    REVIEW = auto()
    PLAYER = auto()  # that of the agent that played here


class Analyser(QObject):
    """What a node already holds is shown at once, and a search replaces it only by passing it."""

    changed = Signal()
    restarted = Signal()
    branches_found = Signal(object)
    failed = Signal(str)
    recovered = Signal()  # A search works, where the one before had failed.

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.agent_spec = agents_for(document.game)[0].name
        self.earlier_specs: dict[str, str] = {}  # by the game's spec
        self.budget = Budget()
        self.is_on = False
        self.wants_verdicts = True
        self.chosen_side: int | None = None  # from whose view scores are shown; None, the mover's
        self.excluded: frozenset[Move] = frozenset()
        self.veils: list[Callable[[], str]] = []  # each may give a reason to hide the analysis
        self._analysis: Analysis | None = None
        self.source, self._author = Source.LIVE, ""  # and that one's spec
        self.sees_as_player = False
        self.prefers_review = True  # until the user chooses an agent
        self.is_searching = self.is_compiling = self._has_failed = False
        self._game = document.game
        self._study = document.study
        self._node = document.node
        # By the user's wish, at this node.
        self._is_revealed = self._must_search = self._is_insisted_on = False
        self._preview: Analysis | None = None
        self._is_first = (
            True  # No search has answered since the launch, or since a file was loaded.
        )
        self._tree_visits = 0  # of the latest search
        self._watched: Sequence[tuple[Move, ...]] = ()
        self._verdicts: dict[Move, Verdict] = {}
        self._request: Request | None = None
        self._verdict_request: Request | None = None
        self._searcher = AnalysisWorker(self)
        self._solver = AnalysisWorker(self)
        self._is_for_tree = False  # The search only grows a tree to look into, and shows nothing.
        self._roller = AnalysisWorker(self, keeps_agent=False)
        self._rollout: Request | None = None
        self._searcher.compiling.connect(self._on_compiling)
        self._searcher.previewed.connect(self._on_preview)
        self._searcher.inspected.connect(self._on_branches)
        for worker in (self._searcher, self._solver, self._roller):
            worker.progressed.connect(self._on_progress)
            worker.ended.connect(self._on_end)
        document.listeners.append(self._on_document)

    @property
    def analysis(self) -> Analysis | None:
        """Never that of the position before, for a listener that hears of a move first."""
        return self._analysis if self._document.node is self._node else None

    @property
    def veil(self) -> str:
        """Why the analysis is hidden, if it is."""
        return "" if self._is_revealed else next(filter(None, (veil() for veil in self.veils)), "")

    @property
    def side(self) -> int | None:
        return self.chosen_side if self._document.game.player_count == 2 else None

    @property
    def is_recalling(self) -> bool:
        return self.source is not Source.LIVE and not self.is_searching

    @property
    def is_borrowed(self) -> bool:
        """Whether the opinion that is showing is not the chosen agent's."""
        return self.source in (Source.REVIEW, Source.PLAYER)

    @property
    def is_settled(self) -> bool:
        """Whether the search was stopped because every move has its verdict."""
        found = self.analysis
        is_idle = self.is_on and not (self.is_searching or (found and found.is_solved))
        return bool(is_idle and found and self._has_nothing_to_learn(found))

    @property
    def is_previewing(self) -> bool:
        return self.analysis is not None and self.analysis is self._preview

    @property
    def can_roll_out(self) -> bool:
        found = self.analysis
        is_choice = found and has_equities(found) and not found.is_chance
        return bool(is_choice) and self.has_rollouts

    @property
    def has_rollouts(self) -> bool:
        return any(agent.name == ROLLOUT for agent in agents_for(self._document.game))

    @property
    def is_rolling_out(self) -> bool:
        return self._rollout is not None

    @property
    def legal_moves(self) -> frozenset[Move]:
        return frozenset(self._document.game.legal_moves(self._document.position) or ())

    @property
    def whose(self) -> str:
        """Says whose opinion is showing."""
        if self.is_previewing:
            return tr("A first look, while the fast search compiles")
        if self.source is Source.REVIEW:
            return tr("Review by {}", short_title(self._game, self._author))
        if self.source is Source.PLAYER:
            return tr("As {} saw it", short_title(self._game, self._author))
        return short_title(self._game, format_spec(*_name_and_model(self.agent_spec)))

    @property
    def excuse(self) -> str:
        """Why there are no candidates."""
        if self._document.game.outcome(self._document.position):
            return tr(self._document.game.presentation.no_moves_left)
        if self.veil:
            return self.veil
        if not self.is_on:
            return tr("The analysis is paused. Press Analyse to start it.")
        if self.is_compiling:
            return tr("Compiling the search for this computer. This happens only once.")
        if self.is_searching:
            return tr("Starting the search…")
        return tr("There is no analysis. Choose another agent or another position.")

    def set_on(self, is_on: bool) -> None:
        if is_on != self.is_on:
            self.is_on = is_on
            self.reconsider(keep_shown=True)

    def toggle(self) -> None:
        """Pause or resume; over a hidden or a recalled analysis, search now."""
        if self.is_on and not (self.veil or self.is_recalling or self.is_settled):
            self.set_on(False)
        else:
            self._must_search = True
            self._is_insisted_on = self.is_settled
            self.reveal()

    def reveal(self) -> None:
        """Show the analysis of this one position."""
        self.is_on = self._is_revealed = True
        self.reconsider(keep_shown=True)

    def show_thought(self, analysis: Analysis, agent_spec: str) -> None:
        """Show the analysis of an agent that is choosing its move."""
        if not self.is_searching:
            self._analysis = analysis
            self.source = Source.PLAYER
            self._author = agent_spec
            self.changed.emit()

    def set_agent(self, spec: str) -> None:
        self.agent_spec = usable_spec(self._document.game, spec)
        self.prefers_review = False
        self._search_again()

    def see_as_player(self, is_wanted: bool) -> None:
        self.sees_as_player = is_wanted
        self._must_search = False
        self.reconsider()

    def show_review(self, is_wanted: bool = True) -> None:
        """Where a position has one, in place of the chosen agent's opinion."""
        self.prefers_review = is_wanted
        self._must_search = False
        self.sees_as_player &= not is_wanted
        self.reconsider()

    def set_budget(self, budget: Budget) -> None:
        """A higher limit goes on with the same tree. Only a lower one must start again."""
        self.budget = budget
        self._search_again(
            afresh=bool(budget.simulations and budget.simulations <= self._tree_visits)
        )

    def set_side(self, side: int | None) -> None:
        self.chosen_side = side
        self.changed.emit()

    def set_verdicts(self, wanted: bool) -> None:
        self.wants_verdicts = wanted
        self._drop_verdicts()
        self._search_again()

    def exclude(self, moves: frozenset[Move]) -> None:
        """Leave `moves` out of the search until the position changes."""
        if moves and moves.issuperset(self.legal_moves):
            self.failed.emit(tr("at least one move must stay in the search"))
            return
        self.excluded = moves
        self._search_again()

    def roll_out(self, move: Move | None = None) -> None:
        """The move beside the best and those rolled out before; else the ticked or the best few."""
        if not (self.analysis and self.can_roll_out):
            return
        moves = self.legal_moves - self.excluded if self.excluded else None
        if move is not None:
            best, *others = self.analysis.candidates
            earlier = (self._rollout and self._rollout.moves) or ()
            rolled = (c.move for c in others if c.stderr is not None)
            moves = frozenset({best.move, move, *earlier, *rolled})
        values = parse_spec(self.agent_spec)[1]
        spec = format_spec(ROLLOUT, {"model": values["model"]} if "model" in values else {})
        self._rollout = Request(self._game, spec, self._node.position, None, moves)
        self._roller.submit(self._rollout)
        self.changed.emit()

    def toggle_rollout(self) -> None:
        if self._rollout:
            self._rollout.stop.set()
        else:
            self.roll_out()

    def watch(self, paths: Sequence[tuple[Move, ...]]) -> None:
        """Ask for parts of the search tree, which a recalled analysis does not have."""
        needs_search = paths and not self._watched and self.is_recalling
        self._watched = paths
        self._searcher.watch(paths)
        if needs_search:
            self.reconsider()

    def reconsider(self, keep_shown: bool = False, afresh: bool = False) -> None:
        """Decide again what to show and whether to search."""
        if self._document.node is not self._node:  # Another listener heard of the change first.
            self._on_document()
            return
        game, position = self._document.game, self._document.position
        is_open = not self.veil and game.outcome(position) is None
        if not (keep_shown and is_open):
            self._analysis = None
            self.source = Source.LIVE
        is_enough = is_open and not self._must_search and self._recall()
        self._is_for_tree = bool(is_enough and self._watched)
        self._request = self._rollout = None
        self._roller.submit(None)
        if self.is_on and is_open and (self._is_for_tree or not is_enough):
            moves = self.legal_moves - self.excluded if self.excluded else None
            self._request = Request(
                game,
                self.agent_spec,
                position,
                self.budget,
                moves,
                afresh,
                may_preview=self._is_first,
            )
        if not (self.is_on and is_open):
            self._verdict_request = None
            self._solver.submit(None)
        elif is_enough:
            self._ask_for_verdicts()
        self.is_searching = self._request is not None
        self._searcher.submit(self._request)
        self.restarted.emit()
        self.changed.emit()

    def _search_again(self, afresh: bool = False) -> None:
        self._must_search = self.is_on
        self.reconsider(afresh=afresh)

    def _recall(self) -> bool:
        """Show what the node holds, and say whether that is all that was asked for."""
        node = self._node
        chosen, stored = node.next and node.next.reason, node.finding
        for finding in (stored, node.review) if self.wants_verdicts else ():
            known = verdicts_of(finding.analysis) if finding else {}
            self._verdicts |= {move: v for move, v in known.items() if v.score is not None}
        for source, other in (
            (Source.PLAYER, chosen if self.sees_as_player else None),
            (Source.REVIEW, node.review if self.prefers_review else None),
        ):
            if other:
                known = self._verdicts if source is Source.REVIEW else {}  # A player had none.
                self._analysis = with_verdicts(self._game, other.analysis, known)
                self.source = source
                self._author = other.agent
                return True
        if not (stored and stored.is_by(self.agent_spec)):
            return False
        found, limit = stored.analysis, self.budget
        self._analysis = with_verdicts(self._game, found, self._verdicts)
        self.source = Source.STORED
        return bool(
            self._has_nothing_to_learn(self._analysis)
            or found.is_solved
            or found.trials
            or (limit.simulations and found.nodes >= limit.simulations)
            or (limit.seconds and found.seconds >= limit.seconds)
        )

    def _on_document(self) -> None:
        document = self._document
        if document.node is self._node:
            return
        if document.game.spec != self._game.spec:
            self._solver.release()  # The new game may have no solver to take its place.
            self._suit_agent()
        if document.game is not self._game:
            self.agent_spec = usable_spec(document.game, self.agent_spec)
        if document.study is not self._study:
            self._study = document.study
            self.prefers_review = True
            self.sees_as_player = False
        self._is_first |= document.game is not self._game and bool(document.game.file)
        self._game = document.game
        self._node = document.node
        self.excluded = frozenset()
        self._is_revealed = self._must_search = self._is_insisted_on = False
        self._drop_verdicts()
        self.reconsider()

    def _suit_agent(self) -> None:
        """Each game gets back the agent that it had. One that is new keeps this one, if it can."""
        old, new = self._game, self._document.game
        able = agents_for(new)
        (name, values) = parse_spec(self.agent_spec)
        has_file = Path(values.get("model", "")).is_absolute()
        is_other_game = not new.plays_models_of(old.spec)
        self.earlier_specs[old.spec] = self.agent_spec
        if new.name != old.name and new.spec in self.earlier_specs:
            self.agent_spec = self.earlier_specs[new.spec]
        elif AGENTS.for_game(name, old) not in able or (has_file and is_other_game):
            # Goals that were set for one size of a board hold for the next.
            same = (
                spec
                for game_spec, spec in reversed(self.earlier_specs.items())
                if game_spec.partition(":")[0] == new.name
                and able[0].needs is type(new)
                and parse_spec(spec)[0] == able[0].name
                and "model" not in spec
            )
            self.agent_spec = next(same, able[0].name)
        elif self.agent_spec == agents_for(old)[0].name:
            self.agent_spec = able[0].name  # Other rules may have another default.

    def _drop_verdicts(self) -> None:
        self._verdicts = {}
        self._verdict_request = None
        self._solver.submit(None)

    def _ask_for_verdicts(self) -> None:
        """Called once candidates show, so that the solver never delays them by compiling."""
        game, position = self._document.game, self._document.position
        is_solving = self.is_searching and parse_spec(self.agent_spec)[0] == SolverAgent.name
        spec = verdict_agent(game) or ""
        # With chance a move has an expected value, and hardly ever a verdict.
        needed = (
            self.wants_verdicts
            and spec
            and not (is_solving or game.is_chance(position) or has_chance(game))
        )
        if needed and self._verdict_request is None and self._verdicts.keys() != self.legal_moves:
            self._verdict_request = Request(game, spec, position, VERDICT_BUDGET, is_unasked=True)
            self._solver.submit(self._verdict_request)

    def _has_nothing_to_learn(self, analysis: Analysis) -> bool:
        is_unlimited = self.budget == Budget() and analysis.nodes >= _ENOUGH_VISITS
        return is_unlimited and all(each.verdict for each in analysis.candidates)

    def _on_compiling(self) -> None:
        if not self.is_compiling:
            self.is_compiling = True
            self.changed.emit()

    def _on_preview(self, request: Request, analysis: Analysis) -> None:
        """It is not kept with the node, and any answer of the chosen agent replaces it."""
        if request is self._request and self.source is Source.LIVE:
            self._analysis = self._preview = analysis
            self.changed.emit()

    def _on_branches(self, request: Request, branches: Branches) -> None:
        if request is self._request:
            self.branches_found.emit(branches)

    def _on_progress(self, request: Request, analysis: Analysis) -> None:
        if request is self._request:
            self._tree_visits = analysis.nodes
            self._is_first = False
            if self._has_failed:
                self.recovered.emit()
            self.is_compiling = self._has_failed = False
            shown = None if self.source is Source.LIVE or self._must_search else self.analysis
            has_passed = not shown or analysis.nodes >= shown.nodes or analysis.is_solved
            if has_passed and not self._is_for_tree:
                self._analysis = analysis
                self.source = Source.LIVE
            self._ask_for_verdicts()
        elif request is self._verdict_request:
            self._verdicts |= verdicts_of(analysis)
        elif request is self._rollout and self.analysis and analysis.trials:
            self._analysis = with_deeper(self.analysis, analysis)
            self.source = Source.LIVE
        else:
            return
        if self.analysis and self.source is not Source.PLAYER:
            self._analysis = with_verdicts(self._game, self.analysis, self._verdicts)
            is_caught_up = self._tree_visits >= _ENOUGH_VISITS and not self._is_insisted_on
            if self._request and is_caught_up and self._has_nothing_to_learn(self.analysis):
                self._request.stop.set()
            if not self.excluded and not self.is_borrowed:
                self._node.finding = Finding.of(self._game, self.agent_spec, self.analysis)
        self.changed.emit()

    def _on_end(self, request: Request, error: str) -> None:
        if request is self._request:
            self.is_searching = self.is_compiling = False
            self.changed.emit()
        if error and request in (self._request, self._verdict_request, self._rollout):
            self._has_failed = request is self._request
            self.failed.emit(error)
        if request is self._rollout:
            self._rollout = None
            self.changed.emit()


def _name_and_model(spec: str) -> tuple[str, dict[str, str]]:
    """An agent's other settings stand in its form, and would only lengthen its title."""
    name, values = parse_spec(spec)
    return name, {key: value for key, value in values.items() if key in ("model", "n")}
