import time

from protocol import serve

serve(lambda request: time.sleep(0.4))
