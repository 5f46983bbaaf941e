"""Edits inside one statement: an operator, a constant, a name, or the order of two items."""

import ast
import itertools
import re
from collections.abc import Iterator, Sequence

from source import Edit, Node, Source

# The sizes of edits.
SIGN, CONSTANT, TWIN, SWAP, OPERAND, SYMBOL, ADDITION, NEIGHBOUR = 1, 2, 3, 4, 5, 6, 8, 11

MOST_SWAPPED = 9
LONGEST_SYMBOL = 12
# A name is nearby if it is mentioned within this many lines.
NEARBY = 2

OPERATOR = re.compile(r"not\s+in|\b(?:in|and|or)\b|[-+*/%<>=!]+")
OTHER_OPERATORS = {
    "<": ["<=", ">", ">=", "==", "!="],
    "<=": ["<", ">=", ">", "==", "!="],
    ">": [">=", "<", "<=", "==", "!="],
    ">=": [">", "<=", "<", "==", "!="],
    "==": ["!=", ">=", "<=", ">", "<"],
    "!=": ["==", "<", ">"],
    "in": ["not in"],
    "not in": ["in"],
    "and": ["or"],
    "or": ["and"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["//"],
    "//": ["%"],
    "%": ["//"],
    "=": ["+=", "-="],
    "+=": ["-=", "="],
    "-=": ["+=", "="],
}
OTHER_WORDS = {
    "break": "continue",
    "continue": "break",
    "True": "False",
    "False": "True",
    "any": "all",
    "all": "any",
    "min": "max",
    "max": "min",
    "pop": "popleft",
    "popleft": "pop",
    "append": "appendleft",
    "appendleft": "append",
    "if": "elif",
    "elif": "if",
}


def word_edits(source: Source, statement: ast.stmt) -> Iterator[Edit]:
    nodes: list[ast.stmt | ast.expr] = [statement, *expressions(statement)]
    for node in nodes:
        for kind in [words, operators, constants, names, swaps, operands, bounds, copies]:
            yield from kind(source, node)


def expressions(node: ast.AST) -> Iterator[ast.expr]:
    """Those of one statement, and not of the statements within it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            yield child
        if not isinstance(child, ast.stmt):
            yield from expressions(child)


def terms(node: Node) -> Sequence[ast.expr]:
    """What stands on either side of a node's operators."""
    match node:
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.BoolOp():
            return node.values
        case ast.BinOp():
            return [node.left, node.right]
        case ast.AugAssign():
            return [node.target, node.value]
        case ast.Assign(targets=[ast.Name() | ast.Subscript() as target]):
            return [target, node.value]
    return []


def words(source: Source, node: Node) -> Iterator[Edit]:
    line, column = source.start(node)
    if isinstance(node, ast.Attribute):
        line, column = source.end(node)[0], source.end(node)[1] - len(node.attr)
    word = re.match(r"\w*", source.lines[line - 1][column:])
    if word and word[0] in OTHER_WORDS:
        yield source.splice((line, column), (line, column + word.end()), OTHER_WORDS[word[0]], SIGN)


def operators(source: Source, node: Node) -> Iterator[Edit]:
    for left, right in itertools.pairwise(terms(node)):
        start, end = source.end(left), source.start(right)
        gap = source.between(start, end)
        found = OPERATOR.search(gap)
        for rank, other in enumerate(OTHER_OPERATORS.get(found[0], []) if found else []):
            is_likely = rank < 2 and not isinstance(node, ast.Assign)
            text = OPERATOR.sub(other, gap, count=1)
            yield source.splice(start, end, text, SIGN if is_likely else SYMBOL)
    if isinstance(node, ast.UnaryOp):
        yield source.replace(node, re.sub(r"^(not\s*|.)", "", source.text(node)), SIGN)
    if isinstance(node, ast.If | ast.While | ast.IfExp) and not terms(node.test):
        yield source.replace(node.test, f"not {source.text(node.test)}", OPERAND)


def constants(source: Source, node: Node) -> Iterator[Edit]:
    if not isinstance(node, ast.Constant):
        return
    value, written = node.value, source.text(node)
    if type(value) is int:
        for number in [value + 1, value - 1, -value]:
            yield source.replace(node, str(number), CONSTANT)
        for other in source.constants:
            if type(other) is int:
                yield source.replace(node, str(other), NEIGHBOUR)
    elif isinstance(value, str) and len(value) <= LONGEST_SYMBOL and written[1:-1] == value:
        for text, size in other_texts(value, source.constants):
            yield source.replace(node, written[0] + text + written[0], size)


def other_texts(text: str, known: list[object]) -> Iterator[tuple[str, int]]:
    symbols = [one for one in known if isinstance(one, str) and len(one) <= LONGEST_SYMBOL]
    symbols = [one for one in symbols if one.isprintable()]
    letters = dict.fromkeys("".join(one for one in symbols if len(one) <= 4))
    yield text.swapcase(), CONSTANT
    for other in symbols:
        yield other, SYMBOL if (len(other) > 1) == (len(text) > 1) else NEIGHBOUR
    if len(text) <= 4:
        for at, letter in itertools.product(range(len(text)), ["", *letters]):
            yield text[:at] + letter + text[at + 1 :], ADDITION
        for letter in letters:
            yield text + letter, ADDITION


def names(source: Source, node: Node) -> Iterator[Edit]:
    if not isinstance(node, ast.Name) or node.id not in source.names:
        return
    for name, lines in source.names.items():
        shared = len(lines & source.names[node.id])
        # Such as x for y, nx for x, or rows for cols, which are mostly mentioned together.
        if are_alike(name, node.id) or 2 * shared >= len(lines):
            is_close = min(abs(line - node.lineno) for line in lines) <= NEARBY
            yield source.replace(node, name, TWIN if shared and is_close else ADDITION)
        elif any(abs(line - node.lineno) <= NEARBY for line in lines):
            yield source.replace(node, name, NEIGHBOUR + 1)


def are_alike(one: str, other: str) -> bool:
    if len(one) == len(other):
        return sum(a != b for a, b in zip(one, other, strict=True)) == 1
    short, long = sorted([one, other], key=len)
    return long.endswith(short) or long.startswith(short) and len(short) > 1


def swaps(source: Source, node: Node) -> Iterator[Edit]:
    items: Sequence[ast.expr] = []
    match node:
        case ast.Tuple() | ast.List():
            items = node.elts
        case ast.Call():
            items = node.args
        case ast.Dict():
            items = node.values
        case ast.Subscript(value=ast.Subscript() as row):
            items = [row.slice, node.slice]
        case ast.BinOp(op=ast.Sub()):
            items = terms(node)
        case ast.IfExp():
            items = [node.body, node.orelse]
    for left, right in itertools.combinations(items if len(items) <= MOST_SWAPPED else [], 2):
        yield source.swap(left, right, SWAP)


def operands(source: Source, node: Node) -> Iterator[Edit]:
    if not isinstance(node, ast.BoolOp | ast.BinOp):
        return
    for left, right in itertools.pairwise(terms(node)):
        gap = source.between(source.end(left), source.start(right))
        if "(" not in gap and ")" not in gap:
            yield source.splice(source.end(left), source.end(right), "", OPERAND)
            yield source.splice(source.start(left), source.start(right), "", OPERAND)
    if len(terms(node)) == 2:
        for kept in terms(node):
            yield source.replace(node, source.text(kept), OPERAND)


def bounds(source: Source, node: Node) -> Iterator[Edit]:
    """One more or less, where a count or an index is not a constant."""
    values: Sequence[ast.expr] = []
    match node:
        case ast.Call(func=ast.Name(id="range" | "print")):
            values = node.args
        case ast.Subscript():
            values = [node.slice]
        case ast.Compare():
            values = node.comparators
        case ast.BinOp(op=ast.Mult()):
            values = [node.right]
    for value, sign in itertools.product(values, "+-"):
        if isinstance(value, ast.Name):
            text = f"{value.id} {sign} 1"
            yield source.replace(value, f"({text})" if type(node) is ast.BinOp else text, ADDITION)


def copies(source: Source, node: Node) -> Iterator[Edit]:
    if isinstance(node, ast.For) and not source.text(node.iter).startswith("range("):
        yield source.replace(node.iter, f"list({source.text(node.iter)})", OPERAND)
