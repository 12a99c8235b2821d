"""Speed, memory and strength, measured beside peers. See docs/benchmarks.md."""
