from protocol import crash, line, serve

serve(lambda request: (print(line(request)[:-3], end="", flush=True), crash()))
