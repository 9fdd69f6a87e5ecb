import sys

from protocol import forever, serve


def never_finish(request):
    print(f'{{"id": "{request["id"]}", "output": [', end="", flush=True)
    forever(sys.stdout, b"1, " * 100_000)


serve(never_finish)
