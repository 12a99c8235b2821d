"""An experiment's results as tables, the same for the window, the terminal and CSV."""

from agents.catalog import TRIALS
from agents.runs.experiments.queue import Queue
from agents.runs.experiments.results import Estimate, Results
from engines.support.files import write_atomically
from engines.support.translation import tr, translatable
from workbench.study.tables import Table, csv_of

_TRIAL_TITLES = {name: title for trial in TRIALS for name, title in trial.figure_titles.items()}
_HEADINGS = {
    "seconds": translatable("Seconds"),
    "rating": translatable("Rating"),
    "exploited": translatable("Lost to an exploiter (%)"),
    "mistakes": translatable("Mistakes (%)"),
    "mean": translatable("Fresh games"),
    "points": translatable("Last test"),
    "lines": translatable("Last test"),
    "vs_random": translatable("Against random"),
    "vs_rules": translatable("Against rules"),
    "vs_greedy": translatable("Against greedy"),
    "vs_mcts": translatable("Against tree search"),
    "points_vs_heuristic": translatable("Points against the heuristic"),
    "bearoff_loss": translatable("Bear-off loss"),
    "positions": translatable("Positions met"),
    **_TRIAL_TITLES,
}


def _text(estimate: Estimate | None, name: str = "") -> str:
    if estimate is None:
        return ""
    digits = 0 if abs(estimate.mean) >= 100 else 1 if abs(estimate.mean) > 1 else 2
    digits += name in _TRIAL_TITLES
    error = "" if estimate.stderr is None else f" ± {estimate.stderr:,.{digits}f}"
    return f"{estimate.mean:,.{digits}f}{error}"


def final_table(results: Results) -> Table:
    names = list(dict.fromkeys(name for row in results.final.values() for name in row))
    table: Table = [
        [tr("Arm"), *(tr(_HEADINGS.get(name, name.replace("_", " "))) for name in names)]
    ]
    return table + [
        [arm, *(_text(row.get(n), n) for n in names)] for arm, row in results.final.items()
    ]


def cross_table(results: Results) -> Table:
    """Nothing but the headings if no two arms have met."""
    if not any(results.cross_play.values()):
        return [[tr("Score against")]]
    table: Table = [[tr("Score against"), *results.opponents]]
    for arm, scores in results.cross_play.items():
        table.append([arm, *(_text(scores.get(other)) for other in results.opponents)])
    return table


def narrow_cross_table(results: Results) -> Table:
    """A sweep's names are too long for headings, so its arms are numbered."""
    headings, *rows = cross_table(results)
    if not any(results.swept.values()):
        return [headings, *rows]
    numbers = {row[0]: number for number, row in enumerate(rows, 1)}
    table: Table = [[headings[0], *(numbers[name] for name in headings[1:])]]
    return table + [[f"{numbers[name]}. {name}", *scores] for name, *scores in rows]


def seeds_table(results: Results) -> Table:
    """Plain numbers for a spreadsheet or pandas, so its headings are never translated."""
    names = list(dict.fromkeys(name for row in results.by_seed.values() for name in row))
    swept = list(dict.fromkeys(name for row in results.swept.values() for name in row))
    headings = ["arm", "seed", *names]
    headings += [f"setting_{name}" if name in headings else name for name in swept]
    table: Table = [[*headings]]
    for (arm, seed), row in results.by_seed.items():
        figures = [row.get(name, "") for name in names]
        table.append([arm, seed, *figures, *(results.swept[arm].get(name, "") for name in swept)])
    return table


def kept_text(queue: Queue) -> str:
    """Says which settings differ from those of an experiment that began today, if any do."""
    pairs = (f"{name}={value}" for kept in queue.kept.values() for name, value in kept.items())
    listed = ", ".join(dict.fromkeys(pairs))
    return tr("Its arms keep the settings that they began with: {}.", listed) if listed else ""


def save_tables(queue: Queue, results: Results) -> None:
    """The folder is the experiment's own, so its earlier tables go, whatever their language."""
    tables = {"results": final_table(results), "results_by_seed": seeds_table(results)}
    if len(cross := cross_table(results)) > 1:
        scores: Table = [[*match, score] for match, score in results.matches.items()]
        tables["cross_play"] = cross
        tables["cross_play_by_seed"] = [["arm", "opponent", "seed", "score"], *scores]
    for name, table in tables.items():
        write_atomically(queue.folder / f"{name}.csv", csv_of(table))
