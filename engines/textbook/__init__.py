"""The small worlds that every textbook uses: a typed game tree, a gridworld and a bandit."""
