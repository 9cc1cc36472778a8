"""The language's expressions, parsed by Python, whose spelling and ranking they share."""

import ast
import functools
import operator
import re
from typing import Any, Callable, Mapping

WORD = (1 << 64) - 1

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: lambda value, count: value << min(count, 64),
    ast.RShift: lambda value, count: value >> min(count, 64),
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@functools.cache
def parse(text: str) -> ast.expr:
    """A range becomes a tuple, which Python can read."""
    return ast.parse(re.sub(r"(\d+)\.\.(\d+)", r"(\1, \2)", text), mode="eval").body


def without_spare_brackets(text: str) -> str:
    return re.sub(r"\((\d+), (\d+)\)", r"\1..\2", ast.unparse(parse(text)))


def evaluate(text: str, names: Mapping[str, int | str]) -> int:
    """A name stands for a number or, as a `let` does, for another expression."""

    def contains(items: ast.expr, number: int) -> bool:
        assert isinstance(items, ast.List)
        ranges = (item.elts if isinstance(item, ast.Tuple) else [item] for item in items.elts)
        return any(value(ends[0]) <= number <= value(ends[-1]) for ends in ranges)

    def holds(left: ast.expr, relation: ast.cmpop, right: ast.expr) -> bool:
        if isinstance(relation, (ast.In, ast.NotIn)):
            return contains(right, value(left)) == isinstance(relation, ast.In)
        return bool(OPERATORS[type(relation)](value(left), value(right)))

    def value(node: ast.expr) -> int:
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.Name(name):
                meaning = names[name]
                return value(parse(meaning)) if isinstance(meaning, str) else meaning
            case ast.Attribute(ast.Name(register), field):
                return int(names[f"{register}.{field}"])
            case ast.UnaryOp(sign, operand):
                return int(OPERATORS[type(sign)](value(operand))) & WORD
            case ast.BinOp(left, infix, right):
                return int(OPERATORS[type(infix)](value(left), value(right))) & WORD
            case ast.BoolOp(word, operands):
                return int((all if isinstance(word, ast.And) else any)(map(value, operands)))
            case ast.IfExp(condition, then, otherwise):
                return value(then if value(condition) else otherwise)
            case ast.Compare(left, relations, rights):
                return int(all(map(holds, [left, *rights], relations, rights)))
        raise ValueError(f"not in the language: {text}")

    return value(parse(text))
