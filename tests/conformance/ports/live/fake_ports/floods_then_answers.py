import sys

from protocol import line, serve


def flood(request):
    for stream in sys.stdout, sys.stderr:
        stream.write("y\n" * 10_000_000)
    for number in range(101_000):
        print(line({"id": str(number), "input": 0}))


serve(flood)
