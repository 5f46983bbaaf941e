"""A program's text beside its tree. An edit changes the text, so spacing and comments stay."""

import ast
import functools
from typing import NamedTuple

Node = ast.expr | ast.stmt
Place = tuple[int, int]


class Edit(NamedTuple):
    first: int
    last: int
    lines: list[str]
    line: int
    # How bold it is. The edits are tried in this order.
    size: int


class Source:
    def __init__(self, text: str) -> None:
        self.lines = text.removeprefix("\ufeff").split("\n")
        self.tree = ast.parse("\n".join(self.lines))

    @functools.cached_property
    def constants(self) -> list[object]:
        found = [node.value for node in ast.walk(self.tree) if isinstance(node, ast.Constant)]
        return list(dict.fromkeys(value for value in found if type(value) in (int, str)))

    @functools.cached_property
    def names(self) -> dict[str, set[int]]:
        """The program's own variables, and the lines that mention each."""
        lines: dict[str, set[int]] = {}
        own = set()
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Name | ast.arg):
                name = node.id if isinstance(node, ast.Name) else node.arg
                lines.setdefault(name, set()).add(node.lineno)
                if isinstance(node, ast.arg) or isinstance(node.ctx, ast.Store):
                    own.add(name)
        return {name: places for name, places in lines.items() if name in own}

    def start(self, node: Node) -> Place:
        return self._place(node.lineno, node.col_offset)

    def end(self, node: Node) -> Place:
        return self._place(node.end_lineno or 0, node.end_col_offset or 0)

    def _place(self, line: int, offset: int) -> Place:
        """The tree counts a line's bytes."""
        return line, len(self.lines[line - 1].encode()[:offset].decode())

    def between(self, start: Place, end: Place) -> str:
        lines = self.lines[start[0] - 1 : end[0]]
        lines[-1] = lines[-1][: end[1]]
        return "\n".join(lines)[start[1] :]

    def text(self, node: Node) -> str:
        return self.between(self.start(node), self.end(node))

    def splice(self, start: Place, end: Place, text: str, size: int) -> Edit:
        whole = self.lines[start[0] - 1][: start[1]] + text + self.lines[end[0] - 1][end[1] :]
        return Edit(start[0], end[0], whole.split("\n"), start[0], size)

    def replace(self, node: Node, text: str, size: int) -> Edit:
        return self.splice(self.start(node), self.end(node), text, size)

    def swap(self, left: Node, right: Node, size: int) -> Edit:
        gap = self.between(self.end(left), self.start(right))
        swapped = self.text(right) + gap + self.text(left)
        return self.splice(self.start(left), self.end(right), swapped, size)
