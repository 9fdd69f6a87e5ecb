from protocol import answer, requests

answer(next(requests()))
