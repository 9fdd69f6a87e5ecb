import sys

from protocol import answer, bad, forever, line, requests

for request in requests():
    if bad(request):
        forever(sys.stdout, f"{line(request)}\n".encode() * 100)
    answer(request)
