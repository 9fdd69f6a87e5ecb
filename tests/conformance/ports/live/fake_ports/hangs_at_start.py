from protocol import hang

hang()
