from protocol import answer, crash, serve

serve(lambda request: (answer(request), crash()))
