import os

from protocol import hang, serve

serve(lambda request: (os.close(0), hang()))
