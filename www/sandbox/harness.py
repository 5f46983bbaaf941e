"""Runs one program after another in a single interpreter, each as if it were the first."""

import gc
import linecache
import os
import shutil
import sys
import threading
import traceback
import types

# Imported once here, because whatever a program imports is dropped after its run.
import bisect, collections, copy, dataclasses, functools, heapq, itertools, math, re, typing  # noqa

FILE = "main.py"
FOLDER = "/tmp/program"

# A thread cannot start in the browser. Solutions use one only to get a deeper stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
os._exit = sys.exit


def run(code: str) -> bool:
    """Tells whether the program ended with status 0."""
    modules = dict(sys.modules)
    namespaces = [vars(module) for module in modules.values() if type(module) is types.ModuleType]
    contents = [(namespace, dict(namespace)) for namespace in namespaces]
    recursion_limit = sys.getrecursionlimit()
    try:
        prepare(code)
        return execute(code)
    finally:
        for current, original in contents:
            current.update(original)
            for name in current.keys() - original.keys():
                del current[name]
        for name in sys.modules.keys() - modules.keys():
            del sys.modules[name]
        sys.modules.update(modules)
        sys.setrecursionlimit(recursion_limit)
        # Files that the program left open must close now, and not during the next run.
        gc.collect()


def prepare(code: str) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    # `open(0)` closes the descriptor when it is done with it.
    for descriptor, spare in enumerate(SPARES):
        os.dup2(spare, descriptor)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=8192, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", closefd=False)
    sys.argv = [FILE]
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)


def execute(code: str) -> bool:
    output, errors = sys.stdout, sys.stderr
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        exec(compile(code, FILE, "exec"), vars(main))
        return True
    except SystemExit as end:
        if end.code not in (None, 0):
            print(f"exit({end.code!r})", file=errors)
        return end.code in (None, 0)
    except BaseException as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next, file=errors)
        return False
    finally:
        for stream in (sys.stdout, output, errors):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # The program closed or replaced it, or has passed the output limit.


SPARES = [os.dup(descriptor) for descriptor in range(3)]
gc.freeze()
run  # The value that the page gets.
