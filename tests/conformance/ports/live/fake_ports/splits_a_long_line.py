import json
import sys

from protocol import answer

while line := sys.stdin.buffer.readline(2**16):
    try:
        answer(json.loads(line))
    except ValueError:
        print('{"id": null, "error": "not JSON"}', flush=True)
