"""Runs one program on input after input. A request and its reply are each a line of JSON."""

import io
import json
import signal
import site
import sys


class OutOfTime(BaseException):
    pass


def stop(*_):
    raise OutOfTime


site.setquit()
signal.signal(signal.SIGVTALRM, stop)
program = compile(sys.argv[1], "main.py", "exec")
requests, replies = open(0, closefd=False), sys.stdout  # noqa: SIM115
for request in requests:
    text, seconds = json.loads(request)
    output = io.StringIO()
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(text.encode())), output
    ending = "finished"
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        try:
            exec(program, {"__name__": "__main__", "open": lambda *_: sys.stdin})  # noqa: S102
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except SystemExit:
        pass
    except OutOfTime:
        ending = "timed-out"
    except Exception:  # noqa: BLE001
        ending = "crashed"
    reply = {"ending": ending, "output": output.getvalue(), "errors": "", "seconds": 0}
    print(json.dumps(reply), file=replies, flush=True)
