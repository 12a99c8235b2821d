"""The Arena: who takes part, the standings, the games and the faults."""
