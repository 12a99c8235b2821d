"""Learning as a course first shows it. These run in Learn, step by step, and save no model."""
