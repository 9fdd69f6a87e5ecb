from protocol import serve

serve(lambda request: print("debug: ", end=""))
