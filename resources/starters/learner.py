"""REINFORCE with a baseline: moves that turned out better than expected become more likely.

Change it, and then drop it on the window, or try:

    plyscope check FILE
    plyscope train connect3 FILE --out runs/mine --minutes 1 --set rate=0.001
"""

from collections.abc import Iterator

import torch
from torch.distributions import Categorical

from agents import Games


def learn(
    games: Games, network: torch.nn.Module, rate: float = 0.002, turns: int = 8, bonus: float = 0.3
) -> Iterator[dict[str, float]]:
    """A parameter with a default is a setting. Each number that is yielded becomes a curve."""
    optimiser = torch.optim.Adam(network.parameters(), rate)
    seen = games.observe()  # a row for each game: inputs, legal and player
    while True:
        moves = []
        for _ in range(turns):
            scores, values = network(seen.inputs)
            policy = Categorical(logits=scores.masked_fill(~seen.legal, -1e9))
            actions = torch.multinomial(policy.probs, 1)[:, 0]
            step = games.step(actions)  # A game that has ended begins again.
            mover, seen = seen.player, games.observe()
            # What follows counts for the mover (1), against them (-1), or is a new game (0).
            sign = mover * seen.player * ~(step.ended | step.cut_off)
            moves.append((policy, actions, values, step.rewards / games.spec.scale, sign))

        returns = network(seen.inputs)[1].detach()  # The value guesses at the rest of each game.
        gain = value_loss = entropy = torch.zeros(())
        for policy, actions, values, rewards, sign in reversed(moves):
            returns = rewards + 0.97 * sign * returns
            advantages = returns - values
            gain = gain + (policy.log_prob(actions) * advantages.detach()).mean() / turns
            value_loss = value_loss + advantages.square().mean() / turns
            entropy = entropy + policy.entropy().mean() / turns

        loss = value_loss - gain - bonus * entropy  # The bonus keeps it trying other moves.
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        yield {"loss": loss.item(), "value_loss": value_loss.item(), "entropy": entropy.item()}
