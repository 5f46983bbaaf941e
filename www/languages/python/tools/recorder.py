"""Records a run line by line, as `recording.ts` describes."""

import ast
import contextlib
import json
import sys
import time
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from values import Values

MOST_STEPS = 30_000
MOST_BYTES = 40 << 20
MOST_SECONDS = 3

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events


class Cut(BaseException):
    """Stops the program. It is raised again at each line, in case the program catches it."""


@dataclass
class Call:
    frame: types.FrameType
    number: int
    line: int = 0
    last_step: dict[str, Any] | None = None


class Recorder:
    def __init__(self, source: str, with_variables: bool, printed: Callable[[], int]) -> None:
        self.starts = statement_starts(source)
        self.with_variables = with_variables
        self.printed = printed
        self.values = Values()
        self.steps: list[dict[str, Any]] = []
        self.codes: set[types.CodeType] = set()
        self.calls: list[Call] = []
        self.call_count = 0
        self.is_resumed = False
        self.is_cut = False
        self.deadline = time.monotonic() + MOST_SECONDS

    @contextlib.contextmanager
    def watch(self, program: types.CodeType) -> Iterator[None]:
        self.codes = set(named_codes(program))
        sys.monitoring.use_tool_id(TOOL, "gridstep")
        sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, self.check_bounds)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        for code in self.codes:
            sys.monitoring.set_local_events(
                TOOL, code, EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN
            )
        try:
            yield
        except Cut:
            pass
        finally:
            for code in self.codes:
                sys.monitoring.set_local_events(TOOL, code, 0)
            sys.monitoring.free_tool_id(TOOL)
            self.end_step()
            self.calls.clear()

    def check_bounds(self, *_: object) -> None:
        # One more step is under way.
        is_full = len(self.steps) + 1 >= MOST_STEPS or self.values.size > MOST_BYTES
        self.is_cut = self.is_cut or is_full or time.monotonic() > self.deadline
        if self.is_cut:
            raise Cut

    def on_line(self, _code: types.CodeType, line: int) -> None:
        self.check_bounds()
        frame, start = sys._getframe(1), self.starts.get(line, line)
        latest = self.calls[-1] if self.calls else None
        if latest and latest.frame is frame and latest.line == start:
            return
        self.end_step()
        self.enter(frame).line = start
        self.is_resumed = False

    def on_return(self, _code: types.CodeType, _offset: int, result: object) -> None:
        if self.calls and self.calls[-1].frame is sys._getframe(1):
            self.end_step(result)
            self.calls.pop()
            self.is_resumed = True

    def enter(self, frame: types.FrameType) -> Call:
        """An exception or a yield leaves calls without a return, so those are dropped here."""
        caller = frame.f_back
        while caller and caller.f_code not in self.codes:
            caller = caller.f_back
        while self.calls and self.calls[-1].frame not in (frame, caller):
            self.calls.pop()
        if not self.calls or self.calls[-1].frame is not frame:
            self.calls.append(Call(frame, self.call_count))
            self.call_count += 1
        return self.calls[-1]

    def end_step(self, result: object = None) -> None:
        if not self.calls:
            return
        call = self.calls[-1]
        step = {
            "line": call.line,
            "call": call.number,
            "depth": len(self.calls) - 1,
            "name": call.frame.f_code.co_name,
            "printed": self.printed(),
            **self.variables(call.frame, result),
        }
        if self.is_resumed:
            if self.is_uneventful(step, call):
                return
            step["isResumed"] = True
        call.last_step = step
        self.steps.append(step)

    def is_uneventful(self, step: dict[str, Any], call: Call) -> bool:
        is_as_left = all(step[part] == self.steps[-1][part] for part in ["globals", "printed"])
        has_same_locals = bool(call.last_step and step["locals"] == call.last_step["locals"])
        return is_as_left and has_same_locals and "result" not in step

    def variables(self, frame: types.FrameType, result: object) -> dict[str, int]:
        scope = self.values.scope
        # Near its limit of recursion the program has room to go on, and this has not.
        with contextlib.suppress(RecursionError):
            if self.with_variables:
                own = {} if frame.f_code.co_name == "<module>" else frame.f_locals
                returned = {} if result is None else {"result": self.values.add(result)}
                return {"globals": scope(frame.f_globals), "locals": scope(own), **returned}
        return {part: self.steps[-1][part] if self.steps else 0 for part in ["globals", "locals"]}

    def lines_run(self) -> set[int]:
        return {step["line"] for step in self.steps}

    def as_json(self) -> str:
        ran = self.lines_run()
        idle = [line for line, start in self.starts.items() if start not in ran]
        return json.dumps(
            {
                "steps": self.steps,
                "scopes": list(self.values.scopes) or [[]],
                "values": self.values.values,
                "idleLines": [] if self.is_cut else sorted(idle),
                "isCut": self.is_cut,
            }
        )


def named_codes(code: types.CodeType) -> Iterator[types.CodeType]:
    """A lambda or a generator expression is part of the line that uses it."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType) and inner.co_name.isidentifier():
            yield from named_codes(inner)


def statement_starts(source: str) -> dict[int, int]:
    """For each line of a statement that does something, the statement's first line."""
    starts = {}
    for node in ast.walk(ast.parse(source.removeprefix("\ufeff"))):
        is_remark = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_silent = is_remark or isinstance(node, ast.Global | ast.Nonlocal | ast.Pass | ast.Try)
        if isinstance(node, ast.stmt) and not is_silent:
            heading = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
            ends = heading if hasattr(node, "body") else [node]
            last = max((part.end_lineno or 0 for part in ends), default=0)
            for line in range(node.lineno, max(last, node.lineno) + 1):
                starts[line] = node.lineno
    return starts
