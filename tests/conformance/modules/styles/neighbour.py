SCALE = 0.1


def scaled(x):
    return x * SCALE / 3
