from protocol import requests

print(f"syntax error, so {len(list(requests()))} requests go unanswered")
