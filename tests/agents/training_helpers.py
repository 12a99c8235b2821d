from agents.runs.run import CHECKPOINT_FORMAT, Run
from agents.runs.training import Options, Training
from engines import make_game

SMALL_DQN = {
    "games": 20,
    "rounds": 3,
    "turns": 2,
    "updates": 2,
    "batch_size": 32,
    "warm_up": 60,
    "buffer": 200,
    "target_sync": 5,
}
SMALL = {
    "td": ("td", {"games": 1500, "tuples": 8, "length": 5}),
    "genetic": ("genetic", {"population": 12, "games": 2}),
    "planner": ("planner", {"population": 6, "games": 1, "width": 2, "pieces": 30}),
    "ppo": ("ppo", {"games": 70, "turns": 8, "batch_size": 200}),
    "blocks_dqn": (
        "dqn",
        {
            "games": 70,
            "rounds": 3,
            "updates": 2,
            "warm_up": 600,
            "buffer": 2000,
            "target_sync": 3,
            "epsilon": 0.5,
        },
    ),
    "dqn": ("dqn", SMALL_DQN),
    "dqn_with_everything": (
        "dqn",
        SMALL_DQN
        | {
            "network": "mlp",
            "opponent": "self+pool+curriculum+[rules:forks=true,noise=0.2]",
            "pool_every": 1,
            "pool_size": 2,
            "history": 2,
            "curiosity": 0.1,
            "threat_reward": 0.1,
        },
    ),
    "linear": ("linear", {"games": 10}),
    "backgammon_td": ("td", {"games": 40, "hidden": 16, "second_layer": 16, "exploration": 0.1}),
    "judge": ("judge", {"templates": 2, "batch": 8, "updates": 6}),
    "debaters": ("debaters", {"hidden": 8, "batch": 4, "updates": 6}),
    "pattern": (
        "alphazero",
        {"games": 20, "simulations": 8, "width": 32, "batch_size": 32, "buffer": 250},
    ),
    "gumbel": (
        "alphazero",
        {"games": 20, "simulations": 8, "width": 32, "batch_size": 32}
        | {"root_search": "gumbel", "full_share": 0.5, "restart_share": 0.5},
    ),
    "gated": (
        "alphazero",
        {"games": 10, "simulations": 8, "width": 32, "batch_size": 32, "gating": True},
    ),
    "resnet": (
        "alphazero",
        {
            "network": "resnet",
            "blocks": 1,
            "channels": 8,
            "games": 6,
            "simulations": 6,
            "batch_size": 32,
        },
    ),
}
PLAIN = {
    "plain_td": ("td", {"moves": 150}),
    "plain_td_network": ("td", {"moves": 150, "network": "features"}),
    "plain_td_tuples": ("td", {"moves": 300, "network": "tuples", "test_games": 2}),
    "plain_dqn": ("dqn", SMALL_DQN),
    "plain_ppo": ("ppo", {"games": 8, "turns": 4, "batch_size": 50, "mishaps": 0.1}),
    "plain_genetic": ("genetic", {"population": 4, "games": 4}),
    "plain_alphazero": ("alphazero", {"games": 3, "simulations": 4, "gating": True}),
    "connect_ppo": ("ppo", {"games": 8, "turns": 4, "batch_size": 50}),
    "burst_ppo": (
        "ppo",
        {"games": 8, "turns": 30, "batch_size": 100, "hidden": 32, "mirror": True},
    ),
    "plain_ppo_against": (
        "ppo",
        {
            "games": 8,
            "turns": 6,
            "batch_size": 50,
            "opponent": "pool+curriculum+mcts:simulations=4",
        },
    ),
    "plain_alphazero_against": (
        "alphazero",
        {"games": 4, "simulations": 4, "opponent": "self+pool+greedy", "pool_every": 1},
    ),
    "connect_genetic": ("genetic", {"population": 4, "games": 4}),
}
SMALL |= PLAIN
GAMES = dict.fromkeys(("genetic", "ppo", "blocks_dqn", "planner"), "blocks:height=6")
GAMES |= {kind: "pig:target=12" for kind in PLAIN if kind.startswith("plain")}
GAMES["plain_td_tuples"] = "2048"
GAMES["burst_ppo"] = "burst"
GAMES["backgammon_td"] = "backgammon"
GAMES["judge"] = GAMES["debaters"] = "debate"


def plan(folder, kind, game="tictactoe", seed=1, **changes):
    algorithm, values = SMALL[kind]
    quick = {"test_games": 4} | (
        {"test_simulations": 4} if algorithm == "alphazero" or kind == "td" else {}
    )
    game = GAMES.get(kind, game)
    return Run.plan(folder, make_game(game), algorithm, quick | values | changes, seed)


def train(run, control=None, listener=None, **options):
    return Training(run, Options(**{"workers": 1} | options), control, listener).train()


def resume(folder, iterations, **options):
    return train(Run.open(folder).with_changes({"iterations": iterations}), resume=True, **options)


def checkpoint(run):
    header, tensors = CHECKPOINT_FORMAT.read(run.checkpoint_file)
    return header["progress"]["step"], {name: t.tobytes() for name, t in tensors.items()}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


def game_for(entry):
    """The first of a few small games that an agent or a learner is meant for."""
    specs = "tictactoe", "pig:target=12", "burst", "blocks:height=6", "orbs", "backgammon", "debate"
    games = map(make_game, specs)
    return next(filter(getattr(entry, "can_learn", None) or entry.can_play, games))
