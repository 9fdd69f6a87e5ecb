import time

from protocol import serve_at_the_end

serve_at_the_end(lambda request: time.sleep(0.5))
