"""AlphaZero: a policy-value network that learns from the search that it guides."""
