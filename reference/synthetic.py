"""Seeded tables in the shape of the book's two, whose own are licensed to its buyers.

Only whole numbers are computed, so the text is the same on every platform.
"""

from collections.abc import Iterable

from conformance.suite import Draw

SURVIVED_HEADER = "PassengerId,Survived,Pclass,Sex,Age,SibSp,Parch,Ticket,Fare,Cabin,Embarked"
CINEMA_HEADER = "cinema_id,SNS1,SNS2,actor,original,sales"


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def _bell(draw: Draw, spread: int) -> int:
    """About normal around 0, with a standard deviation of `spread`."""
    return sum(draw.integer(-spread, spread) for _ in range(3))


def _scaled(whole: int, places: int) -> str:
    digits = f"{whole:0{places + 1}d}"
    return f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")


def survived_csv(count: int = 891, blanks: int = 177, seed: int = 1) -> str:
    """Women, children and the upper classes survive more often."""
    draw = Draw.seeded(seed)
    blank = set(draw.shuffled(range(count))[:blanks])
    rows: list[Iterable[object]] = [[SURVIVED_HEADER]]
    for i in range(count):
        pclass = draw.choice((1, 2, 3, 3))
        male = draw.chance(65)
        years = max(1, 41 - 5 * pclass + _bell(draw, 14))
        age = "" if i in blank else _scaled(10 * years + 5 * draw.chance(4), 1)
        percent = (38, 17, 12)[pclass - 1] if male else (95, 88, 46)[pclass - 1]
        survived = int(draw.chance(percent + 40 * (years < 10)))
        sex = "male" if male else "female"
        family = draw.choice((0, 0, 0, 1, 1, 2)), draw.choice((0, 0, 0, 0, 1, 2))
        ticket = f"T{draw.integer(10000, 99999)}"
        fare = _scaled(draw.integer(200_000, 900_000) // (pclass * pclass), 4)
        cabin = f"{draw.choice('ABCDE')}{draw.integer(1, 99)}" if draw.chance(23) else ""
        port = draw.choice("SSSSSSSCCQ")
        rows.append([i + 1, survived, pclass, sex, age, *family, ticket, fare, cabin, port])
    return csv_text(rows)


def cinema_csv(count: int = 100, seed: int = 2) -> str:
    """Sales are linear in the features, plus noise. Two cells are blank, one row is an outlier."""
    draw = Draw.seeded(seed)
    no_sns1, no_actor, outlier = draw.shuffled(range(count))[:3]
    rows: list[Iterable[object]] = [[CINEMA_HEADER]]
    for i in range(count):
        sns1 = draw.integer(0, 1000)
        sns2 = max(0, sns1 + _bell(draw, 200))
        actor = 9_800_000_000 + _bell(draw, 900_000_000)
        original = draw.integer(0, 1)
        sales = 6200 + (12 * sns1 + 5 * sns2) // 10 + 28 * actor // 100_000_000 + 250 * original
        sales += _bell(draw, 300) - 2500 * (i == outlier)
        cells = ["" if i == no_sns1 else sns1, sns2, "" if i == no_actor else _scaled(actor, 6)]
        rows.append([1001 + i, *cells, original, sales])
    return csv_text(rows)
