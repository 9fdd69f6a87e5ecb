"""Like any runtime that buffers a pipe in blocks: the case after the last answer is innocent."""

from protocol import bad, hang, line, requests

held = []
for request in requests():
    if bad(request):
        hang()
    held.append(line(request) + "\n")
    if len(held) == 7:
        print(*held, sep="", end="", flush=True)
        held.clear()
print(*held, sep="", end="")
