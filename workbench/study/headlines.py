"""A run's few most telling figures, for its page and for the table of runs."""

from typing import NamedTuple

from agents.learning.metrics import ALONE_METRICS, GAMES_PER_SECOND, MISTAKES, RATING
from agents.runs.findings.evidence import Measure
from engines.support.translation import tr
from workbench.study.curves import History, run_plots
from workbench.study.plots import Line
from workbench.study.progress import figure


class Headline(NamedTuple):
    title: str
    text: str
    note: str
    value: float  # to sort by
    help: str = ""
    brief: str = ""  # a word for the title


def results_of(history: History) -> list[Headline]:
    """The latest points of its two leading curves that tell how well it plays."""
    lines = [line for plot in run_plots([history], "step") for line in plot.lines]
    tests = [x for x in lines if x.metric.higher_is_better is not None and not x.metric.is_relative]
    tests = [line for line in tests if line.x[0] == 0] or tests  # Only tests have a step 0.
    if not tests:
        return []
    searches = ALONE_METRICS[0] in history.metrics
    others = [line for line in tests if line.metric.panel != tests[0].metric.panel] or tests[1:]
    return [_headline(line, searches) for line in (tests[0], *others[:1])]


def _headline(line: Line, searches: bool) -> Headline:
    metric = line.metric
    value = float(line.y[-1])
    measure = str(Measure(value, 0 if line.stderr is None else line.stderr[-1]))
    text, _, margin = measure.partition(" ± ")
    notes = [f"± {margin}"] if margin else []
    title = metric.shown_panel
    if metric == RATING:
        note = tr("; ").join([*notes, tr("random play is 0")])
        whole = tr("Rating, with a short search") if searches else title
        return Headline(whole, text, note, value, tr(metric.help), title)
    if is_percent := metric.panel in (MISTAKES.panel, "Skills"):
        title = (
            metric.shown_tab if metric.panel == MISTAKES.panel else metric.shown_title.capitalize()
        )
        title = tr("Mistakes without search") if metric.name == "mistakes_alone" else title
    elif metric.name == "score_alone":
        title = tr("Score without search")
    elif metric.name.startswith("vs_") or "_vs_" in metric.name:
        title = tr("{} against {}", title, tr(metric.title))
    elif metric.title not in ("test", metric.panel.lower()):
        title = tr("{}: {}", title, metric.shown_title)
    unit = "%" if is_percent else ""
    brief = metric.shown_tab if metric.panel == MISTAKES.panel else title
    if line.x[0] == 0 and len(line.x) > 1:
        notes.append(
            tr("untrained: {}", (f"{line.y[0]:.0f}" if unit else figure(line.y[0])) + unit)
        )
    return Headline(title, text + unit, tr("; ").join(notes), value, tr(metric.help), brief)


def effort_of(history: History) -> Headline:
    """How much it has played."""
    last = history.rows[-1]
    if "games" not in last:
        return Headline(tr("Steps"), f"{last['step']:,.0f}", "", last["step"])
    rates = [row[name] for row in history.rows[-10:] if (name := GAMES_PER_SECOND.name) in row]
    note = tr("{} a second", figure(sum(rates) / len(rates))) if rates else ""
    return Headline(tr("Games played"), f"{last['games']:,.0f}", note, last["games"])
