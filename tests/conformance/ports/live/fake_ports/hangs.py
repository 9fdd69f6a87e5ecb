from protocol import hang, serve

serve(hang)
