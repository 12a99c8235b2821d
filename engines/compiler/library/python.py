"""The built-in functions, and the methods of lists, tuples, sets and dictionaries."""

import collections
import copy
import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from engines.compiler import special
from engines.compiler.library.tables import FUNCTIONS, stands_for
from engines.compiler.runtime import MATH
from engines.compiler.special import append, give_up, is_a, is_fixed, item_at, new_list, shorten

FUNCTIONS[len] = special.length
FUNCTIONS.update(
    {getattr(home, name): special.from_c(name) for name in MATH for home in (math, np)}
)


def each(function: Any, parts: Any) -> Any:
    """`map` for a tuple that `is_fixed`, whose items may be of different kinds."""
    return (function(parts[0]), *each(function, parts[1:])) if parts else ()


# Numbers.


@stands_for(int, np.int64, math.trunc)
def _int(number: Any = 0) -> Any:
    return special.to_int(number)


@stands_for(np.int8)
def _int8(number: Any) -> Any:
    return special.example(np.int8) * int(number)


@stands_for(float, np.float64)
def _float(number: Any = 0) -> Any:
    if is_a(number, str):
        if number not in ("inf", "-inf"):
            give_up()
        return math.inf if number == "inf" else -math.inf
    return number * 1.0


@stands_for(bool, np.bool_)
def _bool(value: Any = False) -> bool:
    return True if value else False  # noqa: SIM210


@stands_for((int, "item"), (float, "item"), (bool, "item"))
def item_of(number: Any) -> Any:
    return int(number) if is_a(number, int) and not is_a(number, bool) else number


@stands_for(divmod)
def _divmod(a: Any, b: Any) -> Any:
    return a // b, a % b


@stands_for(math.floor)
def _floor(number: Any) -> Any:
    return int(number) - (number < int(number))


@stands_for(math.ceil)
def _ceil(number: Any) -> Any:
    return int(number) + (number > int(number))


@stands_for(round)
def _round(number: Any) -> Any:
    low = math.floor(number)
    return low + (number - low > 0.5 or (number - low == 0.5 and low % 2 == 1))


@stands_for(pow)
def _pow(base: Any, exponent: Any) -> Any:
    return base**exponent


def whole_power(base: Any, exponent: Any) -> Any:
    if exponent < 0:
        give_up()
    result = 1
    for _ in range(exponent):
        result *= base
    return result


@stands_for(isinstance)
def _isinstance(value: Any, wanted: Any) -> Any:
    return is_a(value, wanted) and value is not None


# Whatever goes through items.


@stands_for(range)
def _range(first: Any, stop: Any = None, step: Any = 1) -> Any:
    return special.new_range(0, first, 1) if stop is None else special.new_range(first, stop, step)


@stands_for(any)
def _any(items: Any) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


@stands_for(all)
def _all(items: Any) -> bool:
    return not any(not item for item in items)


@stands_for(sum)
def _sum(items: Any, start: Any = 0) -> Any:
    for item in items:
        start = start + item
    return start


def _extreme(values: Any, key: Any, default: Any, wants_most: bool) -> Any:
    is_first = True
    for item in values[0] if len(values) == 1 else values:
        worth = item if key is None else key(item)
        if is_first or (worth > best_worth if wants_most else worth < best_worth):  # type: ignore[has-type]  # noqa: F821
            best, best_worth, is_first = item, worth, False  # noqa: F841
    if is_first:
        return give_up() if default is give_up else default
    return best


@stands_for(max)
def _max(*values: Any, key: Any = None, default: Any = give_up) -> Any:
    return _extreme(values, key, default, True)


@stands_for(min)
def _min(*values: Any, key: Any = None, default: Any = give_up) -> Any:
    return _extreme(values, key, default, False)


@stands_for(next)
def _next(items: Any, default: Any = give_up) -> Any:
    for item in items:
        return item
    return give_up() if default is give_up else default


@stands_for(iter)
def _iter(items: Any) -> Iterator[Any]:
    yield from items


@stands_for(enumerate)
def _enumerate(items: Any, start: Any = 0) -> Iterator[Any]:
    for item in items:
        yield start, item
        start += 1


def indexable(items: Any) -> Any:
    return items if is_a(items, (list, tuple, np.ndarray, range)) else list(items)


@stands_for(zip)
def _zip(*parts: Any, strict: Any = False) -> Iterator[Any]:
    lists = each(indexable, parts)
    lengths = each(len, lists)
    if strict and min(lengths) != max(lengths):
        give_up()
    for index in range(min(lengths)):
        yield each(lambda items: items[index], lists)  # noqa: B023


def columns_of(given: Any) -> Iterator[Any]:
    """`zip(*rows)`, where the number of rows is not known while compiling."""
    rows = indexable(given)
    for index in range(min((len(row) for row in rows), default=0)):
        yield tuple(row[index] for row in rows)


@stands_for(reversed)
def _reversed(items: Any) -> Iterator[Any]:
    for index in range(len(items) - 1, -1, -1):
        yield items[index]


@stands_for(map)
def _map(function: Any, items: Any) -> Iterator[Any]:
    for item in items:
        yield function(item)


@stands_for(filter)
def _filter(test: Any, items: Any) -> Iterator[Any]:
    for item in items:
        if item if test is None else test(item):
            yield item


@stands_for(itertools.product)
def _product(*parts: Any, repeat: Any = 1) -> Any:
    return combinations(each(indexable, parts) * repeat)


def combinations(lists: Any) -> Iterator[Any]:
    if lists:
        for item in lists[0]:
            for rest in combinations(lists[1:]):
                yield item, *rest
    else:
        yield ()


@stands_for(itertools.chain)
def _chain(*parts: Any) -> Iterator[Any]:
    for part in parts:
        yield from part


def contains(items: Any, wanted: Any) -> Any:
    if is_a(items, range) and is_a(wanted, int):
        start, _, step = special.bounds(items)
        return (wanted - start) % step == 0 and 0 <= (wanted - start) // step < len(items)
    if is_a(items, np.ndarray):
        return (
            any(item == wanted for item in items.flat)
            if is_a(wanted, int)
            else (items == wanted).any()
        )
    return any(item == wanted for item in items)


def range_item(numbers: Any, index: Any) -> Any:
    start, _, step = special.bounds(numbers)
    if not -len(numbers) <= index < len(numbers):
        give_up()
    return start + step * (index + len(numbers) * (index < 0))


def are_equal(first: Any, second: Any) -> Any:
    if len(first) != len(second):
        return False
    if is_a(first, set):
        return all(item in second for item in first)
    if is_a(first, dict):
        return all(key in second and second[key] == value for key, value in first.items())
    return all(first[index] == second[index] for index in range(len(first)))


def is_before(first: Any, second: Any) -> Any:
    if is_fixed(first) and is_fixed(second) and first and second:
        return first[0] < second[0] if first[0] != second[0] else first[1:] < second[1:]
    for index in range(min(len(first), len(second))):
        if first[index] != second[index]:
            return first[index] < second[index]
    return len(first) < len(second)


# Lists and tuples.


def collected(sort: Any, items: Any) -> Any:
    found = new_list(sort)
    for item in items:
        if sort is set:
            found.add(item)
        elif sort is dict:
            found[item[0]] = item[1]
        else:
            append(found, item)
    return found


@stands_for(list, collections.deque, (list, "copy"))
def _list(items: Any = ()) -> Any:
    return collected(list, items)


@stands_for(tuple)
def _tuple(items: Any = ()) -> Any:
    return items if is_a(items, tuple) else collected(tuple, items)


@stands_for(copy.copy)
def _copy(value: Any) -> Any:
    return value.copy() if is_a(value, (list, set, dict, np.ndarray)) else value


@stands_for(copy.deepcopy)
def _deepcopy(value: Any) -> Any:
    if is_a(value, (dict, tuple)):
        special.refuse(value)
    return [_deepcopy(item) for item in value] if is_a(value, list) else _copy(value)


def _sort_of(items: Any) -> Any:
    return tuple if is_a(items, tuple) else list


def sliced(items: Any, first: Any, count: Any, step: Any) -> Any:
    return collected(_sort_of(items), (items[first + step * index] for index in range(count)))


def joined(first: Any, second: Any) -> Any:
    return collected(_sort_of(first), itertools.chain(first, second))


def repeated(items: Any, count: Any) -> Any:
    return collected(_sort_of(items), (item for _ in range(count) for item in items))


@stands_for((list, "append"))
def _append(items: Any, item: Any) -> None:
    append(items, item)


@stands_for((list, "extend"))
def extend(items: Any, more: Any) -> None:
    # A list may be added to itself, so its length is read only once.
    for item in (more[n] for n in range(len(more))) if is_a(more, list) else more:
        append(items, item)


@stands_for((list, "insert"))
def _insert(items: Any, index: Any, item: Any) -> None:
    index = max(0, index + len(items)) if index < 0 else min(index, len(items))
    append(items, item)
    for later in range(len(items) - 1, index, -1):
        items[later] = items[later - 1]
    items[index] = item


@stands_for((list, "pop"), (set, "pop"))
def _pop(items: Any, index: Any = -1) -> Any:
    item = item_at(items, index)
    for later in range(index % len(items) + 1, len(items)):
        special.set_item(items, later - 1, item_at(items, later))
    shorten(items, len(items) - 1)
    return item


@stands_for((list, "popleft"))
def _popleft(items: Any) -> Any:
    return _pop(items, 0)


@stands_for((list, "index"), (tuple, "index"))
def _index(items: Any, wanted: Any) -> Any:
    return next(index for index, item in enumerate(items) if item == wanted)


@stands_for((list, "remove"), (set, "remove"))
def _remove(items: Any, wanted: Any) -> None:
    _pop(items, _index(items, wanted))


@stands_for((list, "count"), (tuple, "count"))
def _count(items: Any, wanted: Any) -> Any:
    return sum(item == wanted for item in items)


@stands_for((list, "clear"), (set, "clear"), (dict, "clear"))
def _clear(items: Any) -> None:
    shorten(items, 0)


@stands_for((list, "reverse"))
def _reverse(items: Any) -> None:
    for index in range(len(items) // 2):
        items[index], items[-1 - index] = items[-1 - index], items[index]


@stands_for((list, "sort"))
def _sort(items: Any, key: Any = None, reverse: Any = False) -> None:
    keys = [item if key is None else key(item) for item in items]
    for last in range(1, len(items)):
        for at in range(last, 0, -1):
            if not (keys[at - 1] < keys[at] if reverse else keys[at] < keys[at - 1]):
                break
            keys[at - 1], keys[at] = keys[at], keys[at - 1]
            items[at - 1], items[at] = items[at], items[at - 1]


@stands_for(sorted)
def _sorted(items: Any, key: Any = None, reverse: Any = False) -> Any:
    found = list(items)
    found.sort(key=key, reverse=reverse)
    return found


# Sets and dictionaries. Those of a board game are small, so they are searched from end to end.


@stands_for(set, frozenset, (set, "copy"))
def _set(items: Any = ()) -> Any:
    return collected(set, items)


@stands_for((set, "add"))
def _add(items: Any, item: Any) -> None:
    if item not in items:
        append(items, item)


@stands_for((set, "discard"))
def _discard(items: Any, item: Any) -> None:
    if item in items:
        items.remove(item)


@stands_for((set, "update"))
def update(items: Any, more: Any) -> None:
    for item in more:
        items.add(item)


@stands_for((set, "union"))
def union(first: Any, second: Any) -> Any:
    return set(itertools.chain(first, second))


@stands_for((set, "intersection"))
def intersection(first: Any, second: Any) -> Any:
    return {item for item in second if item in first}


@stands_for((set, "difference"))
def difference(first: Any, second: Any) -> Any:
    others = set(second)
    return {item for item in first if item not in others}


@stands_for(dict, (dict, "copy"))
def _dict(items: Any = ()) -> Any:
    return collected(dict, items.items() if is_a(items, dict) else items)


@stands_for((dict, "items"))
def _items(table: Any) -> Any:
    return [item_at(table, index) for index in range(len(table))]


@stands_for((dict, "keys"))
def _keys(table: Any) -> Any:
    return list(table)


@stands_for((dict, "values"))
def _values(table: Any) -> Any:
    return [value for _, value in table.items()]


@stands_for((dict, "get"))
def _get(table: Any, key: Any, default: Any = None) -> Any:
    return table[key] if key in table else default  # noqa: SIM401


def look_up(table: Any, key: Any) -> Any:
    return item_at(table, _index(table, key))[1]


def enter(table: Any, key: Any, value: Any) -> None:
    if key in table:
        special.set_item(table, _index(table, key), (key, value))
    else:
        append(table, (key, value))
