"""What is known of single games: their features, rewards and heuristics."""
