from protocol import answer, bad, requests

for request in requests():
    if not bad(request):
        answer(request)
