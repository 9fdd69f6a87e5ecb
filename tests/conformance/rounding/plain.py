"""One function as a suite, and a call of it as a case."""

from dataclasses import replace

from conformance.fixtures.case import Case
from conformance.suite import Suite
from conformance.suite.answering import answer
from tests.conformance.suite.toy import TOTAL


def called(function, **fields):
    operation = replace(TOTAL, function=function)
    return Suite([operation], profiles=("shop",)), case_of(operation, **fields)


def case_of(operation, **fields):
    return Case("a/case", operation.name, fields).expecting(answer(operation, fields))
