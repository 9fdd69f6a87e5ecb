import random

from conformance.formats.text.spelling import number, numbers


def test_numbers_read_together_are_those_read_one_by_one():
    generator, together = random.Random(0), 0
    pieces = ["1", "0", "25", "9" * 19, ".", ".5", "e", "E", "e-", "e+", "-", "+", "3", "400", " "]
    for _ in range(20_000):
        texts = ["".join(generator.choices(pieces, k=generator.randint(1, 4))) for _ in range(2)]
        if found := numbers(",".join(texts).encode()):
            together += 1
            alone = [number(text.strip()) for text in texts]
            assert found == alone
            assert all(type(a) is type(b) or a == 0 for a, b in zip(found, alone, strict=True))
    assert together > 300
