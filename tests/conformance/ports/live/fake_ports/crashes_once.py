from protocol import crash, first_launch, serve

serve(lambda request: first_launch() and crash())
