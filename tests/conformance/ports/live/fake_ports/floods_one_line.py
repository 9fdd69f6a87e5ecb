import sys

from protocol import forever, serve

serve(lambda request: forever(sys.stdout, b"x" * 100_000))
