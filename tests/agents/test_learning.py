"""That the learners learn, and that no sign is the wrong way round."""

import numpy as np
import pytest
import torch

from agents import Budget, make_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.learning.alphazero.algorithm import AlphaZero
from agents.learning.td.model import NTupleModel
from agents.learning.trainer import Context
from agents.models.architecture import Architecture
from agents.models.board_observer import BoardObserver
from agents.models.modules import PatternNetwork
from agents.models.network import Network
from agents.models.pattern_model import PatternModel
from agents.models.store import load_model, model_header, save_model
from agents.models.torch_models import model_of
from agents.models.torch_support import load_tensors
from agents.search.mcts.batch import BatchSearch, Noise
from engines import make_game
from engines.support.model_file import SHIPPED_FOLDER
from tests.agents.training_helpers import plan, train
from tests.engines.test_contract import compiled_view, random_game


def untrained(game, network):
    rng = np.random.default_rng(0)
    if network == "resnet":
        resnet = Network(BoardObserver(game), Architecture("resnet", blocks=1, channels=8), rng=rng)
        return model_of(resnet, resnet.weights(), "alphazero")
    if network == "pattern":
        return PatternModel.untrained(game, 64, 32, rng)
    return NTupleModel.untrained(game, 6, 5, rng)


def batch_search(model, simulations):
    return BatchSearch(model, simulations, np.random.default_rng(0), lambda: None)


def lines_lost(game, choose):
    """How many lines of play, from either seat, beat `choose`."""

    def count(position, seat):
        if outcome := game.outcome(position):
            return outcome.winner == -seat
        mine = game.player(position) == seat
        moves = [choose(position)] if mine else game.legal_moves(position)
        return sum(count(game.play(position, move), seat) for move in moves)

    return count(game.start(), 1) + count(game.start(), -1)


def shallow_choice(agent):
    """One simulation for each move: too few for the search to solve the game for the model."""

    def choose(position):
        agent.forget()
        return agent.choose(position, Budget(len(agent.game.legal_moves(position))))

    return choose


@pytest.mark.parametrize("network", ["pattern", "resnet", "ntuple"])
@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("171717", {1}),  # Red mates in one
        ("2131517", {1}),  # Yellow mates in one
        ("4455", {3, 6}),  # Red mates in two
        ("14455", {3, 6}),  # Yellow mates in two
        ("17171", {1}),  # Yellow blocks
        ("213171", {1}),  # Red blocks
    ],
)
def test_an_untrained_search_finds_tactics(connect4, tmp_path, network, text, columns):
    model, position = untrained(connect4, network), connect4.parse(text)
    save_model(tmp_path / "m", model, {})
    assert make_agent(connect4, str(tmp_path / "m"), 1).choose(position, Budget(60)) + 1 in columns
    assert (
        batch_search(model, 60).search(connect4.state(position)[None]).best_moves[0] + 1 in columns
    )


@pytest.mark.parametrize("logit", [-np.inf, np.nan])
def test_a_policy_with_no_weight_on_any_legal_move_is_taken_as_even(connect4, logit):
    model = untrained(connect4, "pattern")
    model.tensors["heads.bias"][:7] = logit
    model.tensors["heads.bias"][3] = 50  # all the weight is on the full column
    position = connect4.parse("444444")
    searched = batch_search(model, 40).search(connect4.state(position)[None], Noise(0.25, 1))
    assert searched.policies[0, 3] == 0 and searched.policies.sum() == pytest.approx(1)
    assert np.isfinite(searched.values).all()
    agent = make_agent(connect4, "alphazero:model=none")
    agent.model = model
    priors = [c.prior for c in agent.final_analysis(position, Budget(40)).candidates]
    assert priors == pytest.approx([1 / 6] * 6)


def test_the_compiled_pattern_network_is_the_one_that_torch_trains(connect4):
    model, network = (
        untrained(connect4, "pattern"),
        PatternNetwork(connect4, Architecture("pattern", 64, 32)),
    )
    model.tensors["embedding"] *= 10
    load_tensors(network, model.tensors)
    cells = np.array([compiled_view(connect4, p)[-1] for p in random_game(connect4, 3)[0][:-1]])
    logits, values = network(torch.from_numpy(cells))
    for compiled, expected in zip(model.predict(cells), (logits, values), strict=True):
        assert np.allclose(compiled, expected.detach(), atol=0.005) and compiled.std() > 0.05

    values.sum().backward()
    ours, network.embedding.grad = network.embedding.grad, None
    rows = network.starts + (torch.from_numpy(cells).float() @ network.place_values).int()
    hidden = network.hidden(network.embedding[rows].sum(dim=1).relu()).relu()
    network.heads(hidden)[:, -1].tanh().sum().backward()
    assert torch.allclose(ours, network.embedding.grad, atol=1e-5)


def test_the_buffer_mirrors_boards_and_policies_alike(tictactoe):
    cells = np.zeros((16, 10), np.uint8)
    cells[:, [0, 1]] = 1, 2
    examples = {"inputs": cells, "policies": np.float32(cells[:, :9] == 2)}
    context = Context(1, JobPool(1), no_heartbeat, make_agent)
    trainer = AlphaZero.trainer(tictactoe, AlphaZero.settings_from(tictactoe, {}), context)
    batch = trainer._mirrored(examples)
    assert len(np.unique(batch["inputs"], axis=0)) == 8
    assert np.array_equal(batch["inputs"][:, :9] == 2, batch["policies"] == 1)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("td", {"iterations": 8, "tuples": 20, "length": 7, "exploration": 0.3}),
        (
            "pattern",
            {"iterations": 12, "games": 256, "simulations": 40, "batch_size": 128, "buffer": 20000},
        ),
    ],
)
def test_a_learner_never_loses_tic_tac_toe(tictactoe, tmp_path, kind, settings):
    run = plan(tmp_path, kind, test_every=100, **settings)
    train(run)
    before = make_agent(tictactoe, f"{run.algorithm.name}:model=none", seed=0)
    after = make_agent(tictactoe, str(run.snapshots()[settings["iterations"]]))
    assert lines_lost(tictactoe, shallow_choice(before)) > 0
    assert lines_lost(tictactoe, shallow_choice(after)) == 0


def test_the_resnet_learns(tmp_path):
    run = plan(
        tmp_path, "resnet", iterations=12, games=100, simulations=30, channels=16, test_every=12
    )
    train(run)
    _, first, *_, last = run.log()
    assert last["mistakes"] < first["mistakes"] and last["policy_loss"] < 0.9 * first["policy_loss"]


def test_linear_learns_and_then_stays_short_of_perfect(tictactoe, tmp_path):
    train(plan(tmp_path, "linear", iterations=30, games=30))

    def losses(spec):
        return lines_lost(tictactoe, make_agent(tictactoe, spec, seed=0).choose)

    assert 0 < losses(str(tmp_path)) < losses("linear:model=none") / 4


def test_shipped_models_are_small_and_say_how_they_were_made():
    files = list(SHIPPED_FOLDER.glob("*.safetensors"))
    sizes = [file.stat().st_size for file in files]
    assert max(sizes) < 25e6 and sum(sizes) < 60e6
    for file in files:
        header = model_header(file)
        assert header["training"]["command"].startswith("train") and header["training"]["seconds"]
        assert load_model(file, make_game(header["game"])).algorithm == header["algorithm"]


@pytest.mark.parametrize("name", ["alphazero", "td"])
def test_shipped_models_play_the_small_games_perfectly(tictactoe, name):
    assert lines_lost(tictactoe, shallow_choice(make_agent(tictactoe, name))) == 0
    connect3 = make_game("connect3")
    choose = shallow_choice(make_agent(connect3, name, 1))
    position, solver = connect3.start(), make_agent(connect3, "solver")
    while not connect3.outcome(position):
        move = choose(position) if connect3.player(position) == 1 else solver.choose(position)
        position = connect3.play(position, move)
    assert connect3.outcome(position).winner == 1


@pytest.mark.parametrize("spec", [None, "td", "alphazero", "alphabeta:model=td,depth=4"])
def test_shipped_connect_four_models_open_in_the_centre(connect4, spec):
    assert make_agent(connect4, spec, 1).choose(connect4.start(), Budget(600)) == 3


def test_a_game_without_a_model_falls_back_to_playouts_and_says_so():
    game = make_game("connect:rows=5,columns=6")
    assert "playouts" in make_agent(game).final_analysis(game.start()).note
