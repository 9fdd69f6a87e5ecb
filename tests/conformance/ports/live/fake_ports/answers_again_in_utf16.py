import sys

from protocol import answer, bad, line, requests

everything = list(requests())
for request in everything:
    answer(request)
for request in filter(bad, everything):
    sys.stdout.buffer.write(f"{line(request | {'input': 0})}\r\n".encode("utf-16-le"))
