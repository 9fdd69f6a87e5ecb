from protocol import answer, serve

serve(answer)
