import json
import sys

from protocol import answer

while line := sys.stdin.buffer.readline(2**16):
    answer(json.loads(line))
