import os
import signal

from protocol import serve

serve(lambda request: os.kill(os.getpid(), signal.SIGKILL))
