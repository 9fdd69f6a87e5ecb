"""Results to render."""

import math
from dataclasses import replace

from conformance.causes.explanation import Cause, Explanation, Form, FormFinding, Inherited
from conformance.fixtures.case import Case
from conformance.result import (
    CaseResult,
    EarliestFailure,
    Mismatch,
    PortResult,
    Result,
    Status,
)
from conformance.suite import Deviation
from conformance.values import format_path

GAUSS_JORDAN = Deviation(
    "gauss-jordan",
    "rounding",
    "Clears above the pivot too; the specification back-substitutes.",
    "Eliminate below the pivot only, then back-substitute.",
)
INTERCEPT_LAST = Deviation(
    "intercept-last",
    "rounding",
    "Adds the intercept after the products.",
    "Start each prediction from the intercept.",
)
LAST_SPLIT = Deviation("last-split", "logic", "Takes the last best split.", "Take the first.")
OWN_SHUFFLE = Deviation("own-shuffle", "convention", "Shuffles with MT.", "Use the LCG.")
FEW_DIGITS = Deviation("print-14", "printing", "Prints 14 digits.", "Print 17 digits.")


def off(path="mean", expected=0.2, ulps=1):
    actual = expected + ulps * math.ulp(expected)
    return Mismatch(path, expected, actual, abs(ulps), abs((actual - expected) / expected))


def case(id, status=Status.AGREE, *mismatches, why="", input=None, expected=None, **fields):
    fields.setdefault("differing", len(mismatches))
    asked = Case(id, id.partition("/")[0], input or {"values": [0.1, 0.2]}, expected, why=why)
    return CaseResult(asked, status, mismatches, **fields)


def differing(id, *mismatches, **fields):
    return case(id, Status.DIFFER, *(mismatches or [off()]), **fields)


def port(*cases, name="port", **fields):
    return PortResult(name, cases, **fields)


def result(*ports):
    return Result(ports)


def explanation(*deviations, confirmed=True, **fields):
    causes = tuple(Cause(deviation, 9, confirmed, ("a/b",)) for deviation in deviations)
    return Explanation(confirmed, causes, **{"answers": 243, "values": 11, **fields})


def cinema():
    """Per-fold scores, all but one of them a few last digits off."""
    scores = {
        "rmse": [331.25061204950117, 402.1, 377.7, 290.3, 415.9],
        "mae": [270.4, 311.6, 305.2, 228.8, 330.1],
    }
    distances = {"rmse": [1, 12, 3, 0, 25], "mae": [2, 60, 7, 4, 31]}
    mismatches = [
        off(f"scores.{metric}[{fold}]", score, distances[metric][fold])
        for metric in scores
        for fold, score in enumerate(scores[metric])
        if distances[metric][fold]
    ]
    mismatches += [off("mean.rmse", 363.45, 8), off("mean.mae", 289.22, 20)]
    return differing(
        "evaluate/cinema",
        *mismatches,
        why="The whole evaluation of a table with an outlier.",
        input={"dataset": "cinema", "csv": "SNS1,SNS2,sales\n291,1044,9731\n363,568,10210\n"},
        expected={"scores": scores, "mean": {"rmse": 363.45, "mae": 289.22}},
    )


def haskell():
    return port(
        case("mean/tenths"),
        differing(
            "solve/needs-pivot",
            off("solution[0]", 7730.457421687023, -4),
            why="The first pivot is zero.",
            expected={"solution": [7730.457421687023, 2.0]},
        ),
        cinema(),
        name="haskell",
        earliest=(EarliestFailure("solve", ("evaluate",)),),
        explanation=Explanation(
            True,
            (
                Cause(GAUSS_JORDAN, 12, True, ("solve/needs-pivot", "evaluate/cinema")),
                Cause(INTERCEPT_LAST, 11, True, ("evaluate/cinema",)),
            ),
            answers=243,
        ),
    )


def mixed():
    """A port with a failing case in every kind of home."""
    found = Explanation(
        False,
        (
            Cause(LAST_SPLIT, 1, True, ("tree/tie",)),
            Cause(GAUSS_JORDAN, 2, True, ("solve/a", "solve/b")),
            Cause(FEW_DIGITS, 1, False, ("mean/tenths",)),
            Cause(OWN_SHUFFLE, 1, True, ("shuffle/a",)),
        ),
        unexplained=("fixed/tie",),
        forms=(
            FormFinding(Form.NOT_REFUSED, "mean", ("mean/empty",)),
            FormFinding(Form.NOT_REFUSED, "roc", ("roc/empty",)),
            FormFinding(Form.EMPTY_LEFT_OUT, "roc", ("roc/zero",), ("auc",)),
        ),
        inherited=(Inherited(("shuffle",), ("kfold/a",)),),
    )
    ids = [id for cause in found.causes for id in cause.cases]
    ids += ["kfold/a", "roc/zero", "fixed/tie"]
    return port(
        *map(differing, ids),
        *(case(id, Status.DIFFER, form=Form.NOT_REFUSED) for id in ("mean/empty", "roc/empty")),
        case("report/a", Status.UNSUPPORTED),
        name="ruby",
        explanation=found,
        show_command="conformance show",
        adopt_command="conformance adopt ruby -- ./run",
    )


def every_verdict():
    """A port for each status, and one for each other way to fail."""
    ports = [
        port(case("echo/fine"), case("mean/tenths", status), name=status.value.replace("_", "-"))
        for status in Status
    ]
    return result(
        *ports,
        haskell(),
        port(name="unbuilt", error="The build failed with status 1.", log="Main.hs:3: no parse"),
        port(case("echo/fine"), name="flaky", faults=("It crashed once, with status 139.",)),
        port(name="silent"),
    )


def crowd(ports=1, cases=1000, ops=10):
    """Ports that differ on every case, in every fold."""
    table = {"features": [[row / 7, row / 3] for row in range(891)]}
    mismatches = [off(f"scores.rmse[{fold}]", 331.25, fold + 1) for fold in range(5)]
    failures = [
        differing(f"op{number % ops}/case-{number}", *mismatches, input=table, why="A reason.")
        for number in range(cases)
    ]
    steps = tuple(EarliestFailure(f"op{number}") for number in range(ops))
    return result(*(port(*failures, name=f"port-{n}", earliest=steps) for n in range(ports)))


def saying(text):
    """A result with the text in every place that a port or a user can fill."""
    asked = Case(f"op/{text}", text, {text: text, "table": f"a\n{text}"}, why=text)
    mismatches = (
        Mismatch(text, text, f"{text}!", hint=text),
        Mismatch(f"{text}[0]", {text: [text]}, text),
        off(format_path((text, 1))),
    )
    cases = (
        CaseResult(asked, Status.DIFFER, mismatches, 3, note=text, log=text),
        case("lost/one", Status.CRASHED, note=text, log=f"{text}\n{text}"),
    )
    found = explanation(
        Deviation(text, "rounding", text, text),
        confirmed=False,
        alternatives=((text,),),
        unexplained=(text,),
        explained=(text,),
        notes=(text,),
        forms=(FormFinding(Form.MISSING_FIELD, text, (asked.id,), (text,)),),
        inherited=(Inherited((text,), (asked.id,)),),
        refuted=(text,),
    )
    found = replace(found, causes=(*found.causes, replace(found.causes[0], confirmed=True)))
    said = {"faults": (text,), "notes": (text,), "log": text, "accepted": (text,)}
    said |= {"adopt_command": text, "show_command": text}
    return result(
        port(
            *cases, name=text, explanation=found, earliest=(EarliestFailure(text, (text,)),), **said
        ),
        port(name="broken", error=text, log=text),
    )


MARKUP = [
    "<img src=x id=planted><b id=planted>",
    "</script><script>document.title='planted'</script><!--",
    "\"><svg id=planted>'></option></textarea></details>",
    "]]><planted/>&amp;&#0;",
    "```\n# planted\n````\n~~~\n<h1>planted</h1>",
    "a | b \\| `c` [planted](x) ![planted](x) *planted* ~~planted~~ <planted:x>",
    "- planted\n\n1. planted\n===\n    planted\n> planted",
    "{{ 7 * 7 }}{% raw %}",
]
CONTROLS = [
    "\x1b[2J\x1b]0;planted\x07\x9b31m",
    "a\x00b\x08\x0b\x0c\x7f\x85\ufffe\uffff",
    "fails\rpasses",
    "\u202eplanted\u2066\u200b\u2028\u2029",
    "\ud800 and \udfff",
    "::error::planted\n  ::stop-commands::x\n\u3000::add-mask::x",
    ":",
    "word " * 18 + "::error::planted " * 9,
    "x ##[error]planted",
]
