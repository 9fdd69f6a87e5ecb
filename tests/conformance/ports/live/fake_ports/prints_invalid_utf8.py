import sys

from protocol import answer, bad, requests

for request in requests():
    sys.stdout.buffer.write(b"\xff\xfe on stdout\n")
    sys.stderr.buffer.write(b"\x83\x65 on stderr\n")
    if bad(request):
        sys.stdout.buffer.write(b'{"id": "%s", "output": "\xff"}\n' % request["id"].encode())
    else:
        answer(request)
