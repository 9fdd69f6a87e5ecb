import itertools

from protocol import line, serve


def invent(request):
    for number in itertools.count():
        print(line({"id": f"invented/{number}", "input": "x" * 10_000}))


serve(invent)
