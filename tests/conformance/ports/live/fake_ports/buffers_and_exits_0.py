import sys

from protocol import serve_at_the_end

serve_at_the_end(lambda request: (print("error: no such function"), sys.exit(0)))
