import json
import sys

from protocol import answer

while (line := sys.stdin.buffer.readline(2**16)).endswith(b"\n"):
    answer(json.loads(line))
