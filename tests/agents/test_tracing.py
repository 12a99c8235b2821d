"""What a trace shows is what its algorithm did."""

import json
import linecache
import math
import threading
from random import Random

import pytest
from PIL import Image

from agents import Budget, make_agent
from agents.catalog import agents_for
from agents.search.alphabeta.plain import AlphaBeta
from agents.tracing import trace_of
from agents.tracing.learning import DISCOUNT, RATE
from engines import make_game
from engines.support.user_code import Overdue, interrupt


def traced(game, spec, position=None, rounds=10**9, **options):
    game = make_game(game)
    start = game.parse(position) if position else game.start()
    trace = trace_of(make_agent(game, spec, seed=1), start, **options)
    while trace.rounds < rounds and trace.forward():
        pass
    return trace


def records(trace):
    return [step.record for step in trace.steps if step.record is not None]


def shape(node):
    return node.move, dict(node.label.figures), node.label.is_dropped, [*map(shape, node.children)]


@pytest.mark.parametrize(
    ("game", "spec"), [("tictactoe", "uct"), ("pig", "uct"), ("nim", "mcts"), ("pig", "alphazero")]
)
def test_tree_search_shows_the_agents_own_visits(game, spec):
    trace = traced(game, spec, rounds=80)
    analysis = make_agent(trace.game, spec, seed=1).final_analysis(trace.root.position, Budget(80))
    shown = {child.move: child.label.figures["N"] for child in trace.root.children}
    assert shown == {candidate.move: candidate.visits for candidate in analysis.candidates}


def test_an_overdue_game_that_is_still_asleep_does_not_hold_up_a_trace():
    (bed := threading.Lock()).acquire()
    is_started, woken = threading.Event(), []

    def sleep():
        try:
            is_started.set()
            bed.acquire(timeout=60)
        except Overdue:
            woken.append(Overdue)

    (thread := threading.Thread(target=sleep)).start()
    is_started.wait()
    thread.join(0.2)  # until it has lain down
    interrupt(thread.ident)
    assert traced("tictactoe", "uct", rounds=3).rounds == 3 and not woken
    bed.release()
    thread.join()
    assert woken == [Overdue]


def test_the_json_can_be_checked_by_hand(cli):
    found = cli(
        "trace", "tictactoe", "--agent", "uct", "--simulations", 60, "--seed", 1, "--json"
    ).records
    assert len(found) == 60
    for done, simulation in enumerate(found):
        for move in simulation["root"]:
            values = [each["value"] for each in found[:done] if each["path"][0] == move["move"]]
            assert move["visits"] == len(values)
            assert move["q"] == pytest.approx(sum(values) / (len(values) or 1))
            u = pytest.approx(1.414 * math.sqrt(math.log(done) / len(values))) if values else None
            assert move["u"] == u
        best = max(
            simulation["root"], key=lambda m: math.inf if m["u"] is None else m["q"] + m["u"]
        )
        assert best["move"] == simulation["path"][0]


def test_each_phase_lights_the_lines_that_ran():
    steps = traced("tictactoe", "uct", rounds=1).steps
    ran = ["".join(linecache.getline(*line) for line in step.lines) for step in steps]
    wanted = ("self.best_child(node)", "leaf.children = ", "play_out", "node.visits += 1")
    assert [[each in text for each in wanted].index(True) for text in ran] == [0, 1, 2, 3]
    assert "self.luck.choices" not in ran[0]


@pytest.mark.parametrize(("game", "depth"), [("nim", 4), ("connect4", 3), ("pig:target=10", 3)])
def test_alpha_beta_shows_the_windows_and_the_values_of_the_search(game, depth):
    trace, entered = traced(game, "alphabeta", depth=depth), []

    class Watched(AlphaBeta):
        def value(self, position, depth, alpha=-math.inf, beta=math.inf):
            entered.append(position)
            return super().value(position, depth, alpha, beta)

    search = Watched(trace.game, trace.game.estimate, lambda result, _: result * trace._win)
    assert records(trace)[-1]["value"] == search.value(trace.root.position, depth).value
    assert [step.node.position for step in trace.steps if step.phase == "Go down"] == entered
    assert all(each["alpha"] >= each["beta"] for each in records(trace) if each["cut"])
    everything = records(traced(game, "minimax", depth=depth))
    assert everything[-1]["value"] == records(trace)[-1]["value"] and not any(
        r["cut"] for r in everything
    )
    assert len(everything) > len(entered) or game.startswith("pig")


def test_the_beam_keeps_the_best_boards_and_goes_on_from_them():
    trace = traced("orbs", "beam:width=5", rounds=6)
    for before, layer in zip(records(trace), records(trace)[1:], strict=False):
        assert len(layer["kept"]) <= 5
        assert {path.rpartition("-")[0] for path in layer["kept"] + layer["dropped"]} == set(
            before["kept"]
        )
    expanded = trace.steps[-2].added
    assert trace.steps[-1].node.label.figures["h"] == max(
        n.label.figures["h"] for n in expanded if not n.label.is_dropped
    )


@pytest.mark.parametrize("update", ["td", "q"])
def test_updates_follow_their_formula_and_learn(update):
    trace = traced("nim", "uct", "((1, 2, 0), 1)", rounds=60, update=update)
    for each in (each for game in records(trace) for each in game["updates"]):
        assert each["after"] == pytest.approx(
            each["before"] + RATE * (each["target"] - each["before"])
        )
    values = {
        trace.name_of(child): next(iter(child.label.figures.values()))
        for child in trace.root.children
    }
    assert values.pop("B1") == pytest.approx(DISCOUNT**2, abs=0.02) and max(values.values()) < 0


def test_the_shown_target_of_td_is_the_one_that_is_used():
    for step in traced("pig:target=12", "td:model=none", rounds=8, update="td").steps:
        if step.phase == "Target" and "λ" in step.formula[0]:
            terms, result = step.formula[1].replace("−", "-").replace("·", "*").split(" = ")
            assert eval(terms) == pytest.approx(float(result), abs=0.003)


@pytest.mark.parametrize("name", ["connect3", "burst", "blocks", "orbs", "pig:target=10", "2048"])
def test_every_agent_can_be_stepped_through_and_back(name):
    game = make_game(name)
    start = game.settle(game.start(), Random(0)) if name == "2048" else game.start()
    for agent in agents_for(game):
        is_untrained = "model" in agent.settings_type().values() and agent.name not in (
            "mcts",
            "alphabeta",
        )
        if is_untrained or agent.name == "tbp" or (agent.name, name) == ("solver", "2048"):
            continue
        trace = trace_of(make_agent(game, agent.name, 1), start, depth=2)
        shapes = [shape(trace.root)]
        while trace.at < 9 and trace.forward():
            shapes.append(shape(trace.root))
        assert len(shapes) > 1 and json.dumps(records(trace), allow_nan=False)
        while trace.back():
            assert shape(trace.root) == shapes[trace.at]
        while trace.at + 1 < len(shapes) and trace.forward():
            assert shape(trace.root) == shapes[trace.at]


def test_the_tree_is_exported(cli, qapp, tmp_path):
    for name in ("a.svg", "a.gif"):
        assert (
            cli(
                "trace", "pig", "--agent", "uct", "--simulations", 2, "--out", tmp_path / name
            ).status
            == 0
        )
    assert "Simulation 2: Back up" in (tmp_path / "a.svg").read_text("utf-8")
    assert Image.open(tmp_path / "a.gif").n_frames == 9
    assert "game is over" in cli("trace", "nim", "((0, 0, 0), 1)").err
