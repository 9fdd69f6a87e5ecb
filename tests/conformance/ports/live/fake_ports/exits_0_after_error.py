import sys

from protocol import serve


def complain(request):
    print("error: no such function")
    sys.exit(0)


serve(complain)
