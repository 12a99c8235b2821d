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
    "pattern": (
        "alphazero",
        {"games": 20, "simulations": 8, "width": 32, "batch_size": 32, "buffer": 250},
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


def plan(folder, kind, game="tictactoe", seed=1, **changes):
    algorithm, values = SMALL[kind]
    quick = {"test_games": 4} | (
        {"test_simulations": 4} if algorithm in ("td", "alphazero") else {}
    )
    game = "blocks:height=6" if algorithm in ("genetic", "ppo") or kind == "blocks_dqn" else game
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
