"""Random inputs that fit a schema, aimed at ties and at the source's constants."""

import datetime
import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from conformance.fuzzing.shrinking.parts import parts, replaced
from conformance.modules.cases import numbers
from conformance.suite.draw import Draw
from conformance.suite.schemas import INTEGER, NUMBER, Schema
from conformance.values import Input, Json

DEEPEST = 5
WORDS = (
    ("b", "a", "c", "B", "e", "d"),
    ("10", "9", "2", "x", "1", "30"),
    ("pear", "Apple", "fig", "", "two words", "é"),
)


@dataclass(frozen=True)
class Inputs:
    """`constants` are the source's own.

    The fields in `wide` get integers of many digits, in the percentage `large` of inputs. In
    the percentage `plain`, numbers are exact in binary.
    """

    schema: Schema
    constants: Sequence[float | str] = ()
    wide: Collection[str] = ()
    large: int = 15
    plain: int = 35

    def draw(self, draw: Draw) -> Input:
        drawing = _Drawing(self, draw)
        return {name: drawing.field(name) for name in self.schema["properties"]}

    def varied(self, draw: Draw, fields: Input) -> Input:
        """An input that the function takes, with one number, or a field or two, drawn again."""
        drawing, names = _Drawing(self, draw), list(self.schema["properties"])
        single = [part for part in parts(self.schema, fields) if type(part.value) in (int, float)]
        if single and draw.chance(50):
            path, value, schema = draw.choice(single)
            schema = schema or (NUMBER if type(value) is float else INTEGER)
            varied: Input = replaced(dict(fields), {path: drawing.value(schema, DEEPEST)})
            return varied
        lengths = [len(value) for value in fields.values() if isinstance(value, list)]
        drawing.length = lengths[0] if len(lengths) > 1 else drawing.length
        again = draw.shuffled(names)[: draw.integer(1, 2)]
        return {**fields, **{name: drawing.field(name) for name in again}}

    def with_integers(self, draw: Draw, fields: Input, name: str, size: int) -> Input:
        """The input with one field drawn again, its integers of about this size."""
        drawing = _Drawing(self, draw)
        drawing.length = len(fields[name]) if isinstance(fields.get(name), list) else 3
        drawing.integers = lambda: size + draw.integer(0, 99)
        return {**fields, name: drawing.value(self.schema["properties"][name], 0)}

    def magnified(self, draw: Draw, fields: Input) -> Input:
        """The input with one number so large that its last bits are cents, or whole units."""
        sizes = {
            part.path: draw.decimal(10**14, 10**15, -2)
            if type(part.value) is float
            else draw.integer(2**52, numbers.LARGEST)
            for part in parts(self.schema, fields)
            if type(part.value) is float or (type(part.value) is int and part.path[0] in self.wide)
        }
        large: Input = replaced(dict(fields), dict(draw.shuffled([*sizes.items()])[:1]))
        return large


class _Drawing:
    """One input. Its lists mostly have one length, and a field's numbers have one style."""

    def __init__(self, inputs: Inputs, draw: Draw) -> None:
        self.inputs, self.draw = inputs, draw
        self.length = draw.size() if draw.chance(97) else 0
        self.width = self.length if self.length < 6 and draw.chance(50) else draw.integer(1, 4)
        self.words = draw.choice((*WORDS, *[self._own_words()] * 2 * bool(self._own_words())))
        self.signed, self.large = draw.chance(35), draw.chance(inputs.large)
        self.plain = draw.chance(inputs.plain)
        self.one_style, self.repeating = draw.chance(25), draw.chance(12)
        self.drawn: list[Json] = []
        self._restyle("")

    def _own_words(self) -> tuple[str, ...]:
        return tuple(each for each in self.inputs.constants if isinstance(each, str))

    def _restyle(self, name: str) -> None:
        own = [each for each in self.inputs.constants if not isinstance(each, str)]
        large = self.large and name in self.inputs.wide and self.draw.chance(80)
        self.floats = numbers.floats(self.draw, own, self.signed, self.plain)
        self.integers: Callable[[], int] = numbers.integers(self.draw, own, self.signed, large)

    def field(self, name: str) -> Json:
        floats = self.floats
        self._restyle(name)
        self.floats = floats if self.one_style else self.floats
        schema = self.inputs.schema["properties"][name]
        if "default" in schema and self.draw.chance(40):
            return schema["default"]
        return self.value(schema, 0)

    def value(self, schema: Schema, depth: int) -> Json:
        draw = self.draw
        if "$ref" in schema:
            schema = self.inputs.schema["$defs"][schema["$ref"].rpartition("/")[2]]
        if "const" in schema or "enum" in schema:
            return draw.choice(schema.get("enum") or [schema["const"]])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            empty = {"type": "null"} in options and (depth >= DEEPEST or draw.chance(20))
            some = [each for each in options if each != {"type": "null"}]
            some = [each for each in some if depth < DEEPEST or "$ref" not in each] or some
            return None if empty else self.value(draw.choice(some), depth)
        match schema.get("type", "number"):
            case "number":
                return numbers.within(draw, schema, self._repeated(self.floats()))
            case "integer":
                return numbers.within(draw, schema, self.integers())
            case "boolean":
                return draw.chance(50)
            case "string":
                return self._text(schema)
            case "array":
                return self._list(schema, depth + 1)
            case "object":
                return self._object(schema, depth + 1)
        return None

    def _repeated(self, number: float) -> Json:
        """Some branches are only for equal numbers, such as the three parts of a grey."""
        again = self.repeating and self.drawn and self.draw.chance(70)
        self.drawn.append(self.draw.choice(self.drawn) if again else number)
        return self.drawn[-1]

    def _text(self, schema: Schema) -> str:
        if schema.get("format") in ("date", "date-time"):
            day = datetime.date(2023, 12, 1) + datetime.timedelta(self.draw.integer(0, 500))
            return f"{day}{'T12:30:00' * (schema['format'] != 'date')}"
        if schema.get("format") == "decimal":
            return f"{Decimal(repr(numbers.within(self.draw, schema, self.floats()))):f}"
        word: str = self.draw.choice(self._repeated_words)
        return word.ljust(schema.get("minLength", 0), "a")[: schema.get("maxLength")]

    @cached_property
    def _repeated_words(self) -> Sequence[str]:
        """A long list often has just two, so that what is grouped by them has many members."""
        return self.words[:2] if self.length > 5 and self.draw.chance(50) else self.words

    def _count(self, depth: int) -> int:
        if depth > DEEPEST:
            return 0
        usual = self.length if depth == 1 else self.width if depth == 2 else min(self.width, 2)
        return usual if self.draw.chance(96) else self.draw.integer(0, 3)

    def _list(self, schema: Schema, depth: int) -> list[Json]:
        if "prefixItems" in schema:
            return self._parts(schema["prefixItems"], depth)
        count = max(self._count(depth), schema.get("minItems", 0))
        each = schema.get("items") or NUMBER
        count = min(count, schema.get("maxItems", count))
        items = [self.value(each, depth) for _ in range(count)]
        if schema.get("uniqueItems"):
            return [item for at, item in enumerate(items) if item not in items[:at]]
        if not items or each.get("type") not in ("number", "integer"):
            return items
        if each == NUMBER and self.draw.chance(8) and (total := math.fsum(items)) > 0:
            return [item / total for item in items]
        return sorted(items) if self.draw.chance(20) else items

    def _parts(self, schemas: Sequence[Schema], depth: int) -> list[Json]:
        """The parts of a tuple or record are different things, such as a price and a rate."""
        drawn = []
        for schema in schemas:
            if depth == 1 and self.draw.chance(60):
                integers = self.integers
                self._restyle("")
                self.integers = integers
            drawn.append(self.value(schema, depth))
        return drawn

    def _object(self, schema: Schema, depth: int) -> dict[str, Json]:
        if named := schema.get("properties"):
            return dict(zip(named, self._parts(list(named.values()), depth), strict=True))
        values, names = schema.get("additionalProperties"), schema.get("propertyNames", {})
        whole = "pattern" in names
        keys = names.get("enum") or (["10", "9", "2", "-1", "1", "30"] if whole else self.words)
        return {
            str(key): self.value(values if isinstance(values, dict) else NUMBER, depth)
            for key in self.draw.shuffled(keys)[: self._count(depth)]
        }
