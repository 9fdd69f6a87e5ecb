import sys

from protocol import forever, serve

serve(lambda request: forever(sys.stderr, b"again\n" * 10_000))
