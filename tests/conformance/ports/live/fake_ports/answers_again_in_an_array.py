import json

from protocol import serve

serve(lambda request: print(json.dumps([{"id": request["id"], "output": 0}], indent=1)))
