"""The goals as their definitions read, on a grid of letters. It shares no code with the product."""

from itertools import product

LETTERS = dict(zip(["fire", "water", "wood", "light", "dark", "heart"], "RBGLDH", strict=True))
WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)


def combos_of(orbs, cascades):
    """Each is its wave, its letter and its cells."""
    columns = {20: 5, 30: 6, 42: 7}[len(orbs)]
    grid, rows, found = (
        {divmod(i, columns): o for i, o in enumerate(orbs)},
        len(orbs) // columns,
        [],
    )
    for wave in range(99 if cascades else 1):
        runs = ([(r + k * dr, c + k * dc) for k in range(3)] for r, c in grid for dr, dc in WAYS)
        alike = (run for run in runs if len({grid.get(cell) for cell in run}) == 1)
        marked = {cell for run in alike for cell in run if grid[cell] in "RBGLDHJPM"}
        if not marked:
            break
        groups = [{cell} for cell in marked]
        for (r, c), (dr, dc) in product(marked, WAYS):
            if (other := (r + dr, c + dc)) in marked and grid[other] == grid[r, c]:
                joined = [group for group in groups if group & {(r, c), other}]
                groups = [group for group in groups if group not in joined] + [set().union(*joined)]
        found += [(wave, grid[min(group)], group) for group in groups]
        left = [
            [grid[r, c] for r in range(rows) if (r, c) in grid and (r, c) not in marked]
            for c in range(columns)
        ]
        grid = {(rows - len(s) + r, c): o for c, s in enumerate(left) for r, o in enumerate(s)}
    return found, rows, columns


def has_shape(kind, cells, rows, columns, least):
    def arms(r, c):
        lengths = (
            next(k for k in range(9) if (r + (k + 1) * dr, c + (k + 1) * dc) not in cells)
            for dr, dc in WAYS
        )
        return "".join(map(str, lengths)) * 2  # twice, so that it can be read from any side

    patterns = {"cross": "1111", "l": "2200", "t": "1210"}
    if kind in patterns:
        return len(cells) == 5 and any(patterns[kind] in arms(*cell) for cell in cells)
    in_row = max(sum(r == row for r, _ in cells) for row in range(rows))
    in_column = max(sum(c == column for _, c in cells) for column in range(columns))
    is_3_by_3 = len({r for r, _ in cells}) == len({c for _, c in cells}) == 3
    return {
        "four": len(cells) == 4,
        "square": len(cells) == 9 and is_3_by_3,
        "row": in_row == columns,
        "column": in_column == rows,
        "connected": len(cells) >= least,
    }[kind]


def slowly_met(goals, orbs, cascades):
    found, rows, columns = combos_of(orbs, cascades)
    letters, answers = [letter for _, letter, _ in found], []
    for index, goal in enumerate(goals):
        kind, first, *rest = goal.split(":")
        if kind == "combos":
            answers.append(len(found) >= int(first))
        elif kind == "first_wave":
            answers.append(sum(wave == 0 for wave, _, _ in found) == int(first))
        elif kind == "remaining":
            answers.append(len(orbs) - sum(len(cells) for _, _, cells in found) <= int(first))
        elif kind == "colours" and first.isdigit():
            answers.append(len(set(letters) & set("RBGLDH")) >= int(first))
        elif kind == "colours":
            names = first.split("+")
            answers.append(all(letters.count(LETTERS[n]) >= names.count(n) for n in names))
        else:
            own = (cells for _, letter, cells in found if letter in LETTERS.get(first, "RBGLDH"))
            count = sum(has_shape(kind, cells, rows, columns, int(*rest)) for cells in own)
            answers.append(count >= goals[: index + 1].count(goal))
    return answers
