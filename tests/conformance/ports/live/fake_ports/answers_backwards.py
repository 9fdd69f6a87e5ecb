from protocol import answer, requests

for request in reversed(list(requests())):
    answer(request)
