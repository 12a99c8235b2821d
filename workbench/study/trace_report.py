"""A trace's steps as words and tables, for the terminal and the window."""

from agents.trace import Trace, TreeNode, number
from engines.support.translation import tr


def heading(trace: Trace) -> str:
    step = trace.current
    return (
        f"{tr(trace.rounds_name)} {step.round:,}: {step.phase}"
        if step
        else tr("Before the first step")
    )


def children_table(trace: Trace, parent: TreeNode) -> list[list[str]]:
    names = list(dict.fromkeys(name for child in parent.children for name in child.label.figures))
    rows = (
        [trace.name_of(child), *(number(child.label.figures.get(name, "")) for name in names)]
        for child in parent.children
    )
    return [[tr(trace.children_name), *names], *rows]
