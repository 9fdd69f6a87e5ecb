from protocol import crash, serve

serve()
crash()
