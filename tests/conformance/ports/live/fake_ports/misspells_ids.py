from protocol import serve

serve(lambda request: request.update(id=request["id"] + "x"))
