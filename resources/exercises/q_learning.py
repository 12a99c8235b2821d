"""Exercise: Q-learning. To mark it, open it in Plyscope, or run: plyscope grade q_learning FILE

Play so many episodes, and fill in q[state, action], which is 0 until you set it. In each state,
take a random action with probability epsilon, and else one with the highest Q. After each step,
move q[state, action] a share alpha of the way to its target. The target is the reward, plus gamma
times the highest Q in the next state. At an exit, it is the reward alone.

    world.reset()         begins an episode, and gives its first state
    world.actions(state)  a list of the actions, which is empty at an exit
    world.step(action)    takes the action, and gives (next_state, reward, done)
"""


def q_learning(world, q, episodes, alpha, gamma, epsilon):
    raise NotImplementedError  # Write your code in the place of this line.
