from protocol import first_launch, hang, serve

serve(lambda request: first_launch() and hang())
