"""Exercise: value iteration. To mark it, open it in Plyscope, or run:
plyscope grade value_iteration FILE

Return a dict that gives each state its value with the best play. A state's value is that of its
best action: the sum of probability * (reward + gamma * the next state's value). Repeat until no
value changes by more than 0.000001.

An exit has no actions, and its value is 0. Its number is a part of the reward for entering it.

    world.states                   a list of the states
    world.actions(state)           a list of the actions, which is empty at an exit
    world.outcomes(state, action)  a list of (probability, next_state, reward)
"""


def value_iteration(world, gamma):
    raise NotImplementedError  # Write your code in the place of this line.
