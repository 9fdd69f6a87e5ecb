"""What the fake ports share. Each echoes its input, and misbehaves on cases marked as bad."""

import json
import os
import sys
import time

with open(os.environ["LAUNCHES"], "a") as launches:  # noqa: PTH123
    print(os.getpid(), file=launches)


def requests():
    return map(json.loads, sys.stdin.buffer)


def bad(request):
    return request["input"].get("bad", False)


def line(request):
    return json.dumps({"id": request["id"], "output": request["input"]})


def answer(request):
    print(line(request), flush=True)


def serve(misbehave=lambda request: None):
    """Answer each request as it comes."""
    for request in requests():
        if bad(request):
            misbehave(request)
        answer(request)


def serve_at_the_end(misbehave=lambda request: None):
    everything = list(requests())
    for request in filter(bad, everything):
        misbehave(request)
    for request in everything:
        answer(request)


def crash(request=None):
    print("out of cheese", file=sys.stderr, flush=True)
    os._exit(3)


def hang(request=None):
    print("thinking", file=sys.stderr, flush=True)
    time.sleep(600)


def forever(stream, data):
    while True:
        stream.buffer.write(data)
        stream.flush()


def first_launch():
    with open(os.environ["LAUNCHES"]) as launches:  # noqa: PTH123
        return len(launches.readlines()) == 1
