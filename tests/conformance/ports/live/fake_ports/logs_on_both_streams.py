import sys

from protocol import serve

print("a banner")
print('{"level": "info"}')
print("a warning", file=sys.stderr)
serve()
