import sys

from protocol import serve


def fail(request):
    print('{"id": 1, "level": "fatal"}')
    sys.exit(0)


serve(fail)
