from protocol import line, requests

print("\r\n".join(map(line, requests())), end="")
