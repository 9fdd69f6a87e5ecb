"""A suite whose names, summaries and schemas are awkward in some language."""

import builtins
import keyword

from conformance.starters import language
from conformance.suite import Operation, Suite, example, refusal, require, schemas

ODD = [
    *("2d", "_", "__init__", "__proto__", "constructor", "toString", "a-b", "a_b", "aB", "A B"),
    *("平均", "分散", "größe", "it's", 'say "hi"', "back\\u", "#{x}", "$x", "${x}", "{x}", "`x`"),
    *("』", "?>", "1", "Refusal", "Unsupported", "main", "init", "len", "this", "self", "wait"),
]
WORDS = {word for name in language.names() for word in language.load(name).reserved.split()}
NAMES = sorted({*ODD, *WORDS, *keyword.kwlist, *(name for name in dir(builtins) if name.islower())})
SUMMARY = 'Ends a comment: */ -} ?> """ \\user \u202e \u2028 \x00 「{x}」 ※\nand goes on \\'

TYPED = {
    "number": (schemas.NUMBER, 1),
    "seed": (schemas.SEED, 2**53 - 1),
    "flag": (schemas.BOOLEAN, True),
    "text": (schemas.TEXT, "木"),
    "rows": (schemas.ROWS, [[1, 2.5]]),
    "gaps": (schemas.array(schemas.nullable(schemas.NUMBER)), [None, 0.5]),
    "depth": ({"anyOf": [schemas.INTEGER, {"type": "null"}]}, None),
    "label": ({"type": ["string", "integer"]}, 1),
    "pair": ({"type": "array", "prefixItems": [schemas.TEXT, schemas.NUMBER]}, ["a", 1.5]),
    "model": (schemas.record(kind={"enum": ["tree"]}), {"kind": "tree"}),
}


def operation(name, fields, optional=None):
    given = {field: value for field, (_, value) in fields.items()}

    def function(**values):
        require(values == given, "it is not the example")
        return 0

    def examples():
        yield example("given", "It is answered.", **given)
        if optional:
            yield refusal("more", "It is refused.", **given, **dict.fromkeys(optional, 1))

    schema = schemas.record(optional, **{field: each for field, (each, _) in fields.items()})
    return Operation(name, SUMMARY, schema, schemas.NUMBER, function, examples, lambda _: given)


SUITE = Suite(
    [
        operation("typed", TYPED, {"places": schemas.INTEGER}),
        operation("named", dict.fromkeys(NAMES, (schemas.NUMBER, 0.5))),
        operation("mean", {"values": (schemas.NUMBERS, [1.0])}),
        *(operation(name, {}) for name in NAMES),
    ]
)
