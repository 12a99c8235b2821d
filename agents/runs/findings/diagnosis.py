"""All the findings of a run."""

from collections.abc import Sequence

from agents.runs.findings.evidence import Evidence
from agents.runs.findings.finding import Finding, Kind
from agents.runs.findings.habits import habit_findings
from agents.runs.findings.progress import progress_findings
from agents.runs.log import Row
from agents.runs.records import Tests
from agents.runs.run import Run


def diagnose(run: Run, rows: Sequence[Row], tests: Tests) -> list[Finding]:
    """The warnings come first."""
    evidence = Evidence(run, rows, tests)
    progress, habits = [*progress_findings(evidence)], [*habit_findings(evidence)]
    if any(each.is_warning for each in habits):  # That is why it has stalled.
        progress = [
            each for each in progress if not (each.is_warning and each.kind is Kind.PLATEAU)
        ]
    found = progress + habits
    return sorted(found, key=lambda finding: not finding.is_warning)
