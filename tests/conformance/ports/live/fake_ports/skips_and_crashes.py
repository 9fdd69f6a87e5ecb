from protocol import answer, bad, crash, requests

for request in requests():
    if bad(request):
        crash()
    if request["op"] == "op0":
        answer(request)
