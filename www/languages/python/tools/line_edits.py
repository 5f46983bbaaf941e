"""Edits of whole statements: one is dropped, moved, indented or dedented."""

import ast
from collections.abc import Iterator

from source import Edit, Source

# The sizes of edits, on the scale of `word_edits`.
DROP, INDENT, MOVE = 7, 7, 9
# A statement is moved past at most this many others.
FARTHEST = 5


def line_edits(source: Source, lines_run: set[int]) -> Iterator[Edit]:
    for parent in ast.walk(source.tree):
        for block in blocks(source, parent):
            if block[0].lineno in lines_run:
                yield from drops(source, block)
                yield from moves(source, block)
            yield from indents(source, block)
            if isinstance(parent, ast.stmt) and parent.lineno in lines_run:
                yield from dedents(source, block, parent)


def blocks(source: Source, node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Those whose statements each begin a line. An `elif` is part of its `if`."""
    for part in ["body", "orelse"]:
        block = getattr(node, part, None)
        if isinstance(block, list) and block and all(stands_alone(source, one) for one in block):
            yield block


def stands_alone(source: Source, statement: ast.stmt) -> bool:
    line = source.lines[statement.lineno - 1]
    return len(margin(source, statement)) == statement.col_offset and not line.lstrip().startswith(
        "elif"
    )


def margin(source: Source, statement: ast.stmt) -> str:
    line = source.lines[statement.lineno - 1]
    return line[: len(line) - len(line.lstrip())]


def last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno


def lines_of(source: Source, statement: ast.stmt, new_margin: str) -> list[str]:
    old_margin = margin(source, statement)
    lines = source.lines[statement.lineno - 1 : last_line(statement)]
    return [new_margin + line.removeprefix(old_margin) if line.strip() else line for line in lines]


def placed(source: Source, statement: ast.stmt, after: int, new_margin: str, size: int) -> Edit:
    """Takes a statement out, and puts it in after a line."""
    first, last = statement.lineno, last_line(statement)
    own = lines_of(source, statement, new_margin)
    if after < first:
        return Edit(after + 1, last, own + source.lines[after : first - 1], first, size)
    return Edit(first, after, source.lines[last:after] + own, first, size)


def drops(source: Source, block: list[ast.stmt]) -> Iterator[Edit]:
    for statement in block:
        if not isinstance(statement, ast.FunctionDef | ast.Import | ast.ImportFrom):
            rest = [] if len(block) > 1 else [margin(source, statement) + "pass"]
            first, last = statement.lineno, last_line(statement)
            yield Edit(first, last, rest, first, DROP + (last > first))


def moves(source: Source, block: list[ast.stmt]) -> Iterator[Edit]:
    for index, statement in enumerate(block):
        if isinstance(statement, ast.FunctionDef | ast.Import | ast.ImportFrom):
            continue
        earlier = [one.lineno - 1 for one in reversed(block[:index])]
        later = [last_line(one) for one in block[index + 1 :]]
        for places in [earlier, later]:
            for passed, after in enumerate(places[:FARTHEST]):
                size = MOVE + (passed > 0)
                yield placed(source, statement, after, margin(source, statement), size)


def indents(source: Source, block: list[ast.stmt]) -> Iterator[Edit]:
    """Into the end of a block of the statement before, or the start of one of the next."""
    for index, statement in enumerate(block):
        for inner in inner_blocks(source, block[index - 1]) if index > 0 else []:
            yield placed(source, statement, last_line(inner[-1]), margin(source, inner[0]), INDENT)
        for inner in inner_blocks(source, block[index + 1]) if index + 1 < len(block) else []:
            yield placed(source, statement, inner[0].lineno - 1, margin(source, inner[0]), MOVE)


def inner_blocks(source: Source, statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    if isinstance(statement, ast.If | ast.For | ast.While):
        yield from blocks(source, statement)
        if len(statement.orelse) == 1 and not stands_alone(source, statement.orelse[0]):
            yield from inner_blocks(source, statement.orelse[0])


def dedents(source: Source, block: list[ast.stmt], parent: ast.stmt) -> Iterator[Edit]:
    outer = margin(source, parent)
    for statement in block if len(block) > 1 else []:
        is_last = last_line(statement) == last_line(parent)
        yield placed(source, statement, last_line(parent), outer, INDENT if is_last else MOVE + 1)
        yield placed(source, statement, parent.lineno - 1, outer, MOVE + 1)
