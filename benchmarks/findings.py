"""The findings on real runs: `python -m benchmarks.findings [SEED [MINUTES [WORKERS]]]`.

Their limits were set on runs with the seeds 101 and 7, so the figure is from another.
"""

import sys
import tempfile
from pathlib import Path

from agents.runs.findings.diagnosis import diagnose
from agents.runs.records import read_tests
from benchmarks.measuring import report
from benchmarks.planted import HEALTHY, PLANTED, Plan, trained


def main(seed: int = 2, minutes: float = 1, workers: int | None = None) -> None:
    shares = []

    def warnings_of(plan: Plan, minutes: float) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            training = trained(plan, Path(folder) / "run", seed, minutes, workers)
            findings = diagnose(training.run, training.run.log(), read_tests(training.run))
        kinds = [str(each.kind) for each in findings if each.is_warning]
        shares.append(training.measuring_seconds / training.control.seconds)
        report(str(plan), ", ".join(kinds) or "no warning", f"measuring took {shares[-1]:.1%}")
        return kinds

    named = sum(kind in warnings_of(plans[0], minutes / 2) for kind, plans in PLANTED.items())
    report("planted faults named", f"{named} of {len(PLANTED)}", "must 6, aim 7")
    shares.clear()
    false = sum(len(warnings_of(plan, minutes)) for plan in HEALTHY)
    report(f"warnings in {len(HEALTHY)} healthy runs", str(false), "must 1, aim 0")
    figure = f"mean {sum(shares) / len(shares):.1%}, most {max(shares):.1%}"
    report("their time that went on measuring", figure, "must 15%, aim 5%")


if __name__ == "__main__":
    main(*(kind(text) for kind, text in zip((int, float, int), sys.argv[1:], strict=False)))
