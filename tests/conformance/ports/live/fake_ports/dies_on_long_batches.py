from protocol import answer, crash, requests

everything = list(requests())
if len(everything) > 60:
    crash()
for request in everything:
    answer(request)
