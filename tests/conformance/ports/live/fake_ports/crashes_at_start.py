from protocol import crash

crash()
