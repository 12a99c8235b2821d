import numpy as np
import pytest
import torch

from agents import make_agent
from agents.arena.matches import KEPT_PLIES, Match
from agents.arena.results import solo_results
from agents.knowledge.blocks.learning import example_game
from agents.knowledge.blocks.model import SPREADS, AfterStateModel, feature_offsets
from agents.models.mlp import Mlp
from agents.models.store import find_model, save_model
from agents.models.torch_support import tensors_of
from agents.runs.run import Run
from engines import PlyscopeError, make_game
from engines.blocks.features import FEATURE_SETS, FEATURES
from engines.blocks.surface import SURFACE_FEATURES
from tests.agents.training_helpers import SMALL as SMALL_RUNS
from tests.agents.training_helpers import plan, train
from tests.engines.test_blocks import GAME, SMALL, SPIN


def mean_lines(game, spec, games, cap=None):
    match = Match(game, (spec,), games, seed=1, max_plies=cap)
    return solo_results(match, match.play())[0].mean


@pytest.mark.parametrize(
    ("spec", "agent"),
    [
        (SMALL.spec, "heuristic:weights=basic"),
        ("blocks:hold=true", "heuristic"),
        ("blocks:hold=true,scoring=guideline", "heuristic"),
        ("blocks:hold=true,moves=drop,pieces=uniform", "heuristic:lookahead=true"),
    ],
)
def test_a_compiled_game_is_the_game_that_move_by_move_play_gives(spec, agent):
    game = make_game(spec)
    player, position, moves = make_agent(game, agent), game.start(2**50), []
    while len(moves) < 150 and not game.outcome(position):
        best = player.final_analysis(position).candidates[0]
        assert len(best.line) == 1 or game.play(game.play(position, best.move), best.line[1])
        moves.append(best.move)
        position = game.play(position, best.move)
    solo = player.play_alone(2**50, 150, 1_000, lambda: None)
    assert (solo.moves, solo.points) == (tuple(moves), game.points(position))
    assert (solo.end.attack, solo.end.back_to_back) == (position.attack, position.back_to_back)


def test_a_long_game_is_cut_off_and_keeps_only_its_end():
    (played,) = Match(GAME, ("heuristic",), 1, max_plies=5_100).play()
    assert (played.is_capped, played.plies) == (True, 5_100) and len(played.moves) <= KEPT_PLIES
    last = played.steps(GAME)[-1].position
    assert (last.placed, last.lines) == (5_100, played.outcome.points)
    assert Match(GAME, ("random",), 1, max_plies=3).play()[0].is_capped


def test_the_presets_rank_as_published_and_looking_ahead_helps():
    assert 35 < mean_lines(SMALL, "heuristic:weights=basic", 200) < 60
    assert 1_700 < mean_lines(SMALL, "heuristic:weights=dellacherie", 60) < 3_800
    low = make_game("blocks:height=6,moves=drop,pieces=uniform")
    assert mean_lines(low, "heuristic:lookahead=true", 10) > 5 * mean_lines(low, "heuristic", 50)
    with pytest.raises(PlyscopeError, match="needs a game with a preview"):
        make_agent(SMALL, "heuristic:lookahead=true")


def test_an_agent_never_sees_beyond_the_preview():
    agent = make_agent(GAME, "heuristic:lookahead=true")
    texts = ("XX_XXXXXXX SZIIII", "XX_XXXXXXX SZOT seed=9")
    first, second = (agent.final_analysis(GAME.parse(text)) for text in texts)
    assert first.candidates == second.candidates and first.position.queue == "SZIIII"


def test_the_effects_explain_the_score_and_a_weight_can_be_changed():
    agent = make_agent(GAME, "heuristic:weights=bcts,holes=-20")
    assert (agent.spec, agent.settings.wells) == ("heuristic:weights=bcts,holes=-20.0", -10.49)
    candidates = agent.final_analysis(GAME.parse(SPIN)).candidates
    mean = np.mean([each.score.value for each in candidates])
    for each in candidates:
        effects = [value for name, value in each.details.items() if name.startswith("effect/")]
        assert sum(effects) == pytest.approx(each.score.value - mean, abs=0.01)


def test_a_network_scores_alike_in_torch_in_the_kernels_and_at_any_height(tmp_path):
    torch.manual_seed(0)
    network = Mlp(9, 64)
    save_model(
        tmp_path / "m.safetensors", AfterStateModel(SMALL, "dqn", "full", tensors_of(network)), {}
    )
    for game in (SMALL, GAME):
        agent = make_agent(game, str(tmp_path / "m.safetensors"))
        for each in agent.final_analysis(game.parse(SPIN)).candidates:
            features = np.array([each.details.get(f"feature/{n}", 0) for n in FEATURES], np.float32)
            features -= feature_offsets(game.well.height, len(features))
            inputs = torch.from_numpy((features / SPREADS[: len(features)])[FEATURE_SETS["full"]])
            assert each.score.value == pytest.approx(network(inputs[None]).item(), abs=1e-4)


@pytest.mark.parametrize(
    ("algorithm", "values"),
    [
        ("genetic", {"population": 40, "games": 2, "steps": 8}),
        ("dqn", {"steps": 4}),
        ("dqn", {"objective": "rewards", "features": "full", "steps": 8}),
        ("ppo", {"turns": 32, "batch_size": 1024, "steps": 40}),
    ],
)
def test_each_learner_learns(tmp_path, algorithm, values):
    """On a field so low that games are short."""
    game = make_game("blocks:height=7,moves=drop,pieces=uniform")
    train(
        Run.plan(tmp_path, game, algorithm, values | {"test_games": 10}, 1),
        workers=1 + (algorithm == "genetic"),
    )
    assert mean_lines(game, str(tmp_path), 100) > 60


@pytest.mark.parametrize("algorithm", ["dqn", "ppo"])
def test_the_classic_presets_train(tmp_path, algorithm):
    run = Run.plan(
        tmp_path,
        GAME,
        algorithm,
        {"preset": "classic", "steps": 10 if algorithm == "dqn" else 1, "test_games": 4},
        1,
    )
    train(run)
    assert run.log()[-1].keys() & {"q_loss", "value_loss"}
    assert (
        len(make_agent(GAME, str(tmp_path)).final_analysis(GAME.start()).candidates[0].details)
        == 10
    )


@pytest.mark.parametrize("name", ["genetic", "dqn", "ppo"])
def test_the_shipped_models_last_in_the_default_game(name):
    assert mean_lines(GAME, name, 2, cap=5_000) > 1_900


@pytest.mark.parametrize("name", ["genetic", "dqn", "ppo"])
def test_the_shipped_models_dig_out_of_a_stack_higher_than_their_practice_field(name):
    agent, rng = make_agent(GAME, name), np.random.default_rng(0)
    for _ in range(3):
        rows = ["".join(rng.permutation([*"XXXXXXXX__"])) for _ in range(12)]
        position = GAME.parse("/".join(rows) + " T")
        for _ in range(300):
            position = GAME.play(position, agent.choose(position))
        assert len(position.rows) < 10


def test_the_surface_features_by_hand_and_a_start_from_a_model_without_them(tmp_path):
    train(old := plan(tmp_path / "old", "blocks_dqn", steps=1, features="all"))
    values = SMALL_RUNS["blocks_dqn"][1] | {"steps": 1, "test_games": 2}
    train(new := Run.plan(tmp_path / "new", old.game, "dqn", values, 1, start_from=old.folder))
    position = SMALL.parse("X_XX______/X_XX______/X_X_X_____/X_XXXX____ O")

    def of_the_o_on_the_right(file):
        found = make_agent(SMALL, str(file)).final_analysis(position).candidates
        return max(found, key=lambda each: int(SMALL.move_text(each.move).split("-")[2]))

    before, after = map(of_the_o_on_the_right, (old.best_file, new.snapshot_file(0)))
    assert after.score.value == pytest.approx(before.score.value, abs=1e-4)
    # The heights are 4 0 4 4 2 1 0 0 2 2.
    assert [after.details[f"feature/{name}"] for name in SURFACE_FEATURES] == [3, 2, 6, 0, 21, 2, 2]


@pytest.mark.parametrize("rules", ["garbage=10,hold=true", "garbage=4,moves=drop", "hold=true"])
def test_a_learners_example_game_is_legal_in_the_runs_own_game(rules):
    game = make_game(f"blocks:{rules}")
    position, moves = game.start(), example_game(find_model(game, "dqn"))
    for move in moves:
        position = game.play(position, move)
    assert len(moves) > 3
