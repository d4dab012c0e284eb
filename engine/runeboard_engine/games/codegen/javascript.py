"""`@compiled` functions -> JavaScript, so that the web page runs the engine's own rules and bots.

Names are resolved through each function's closure and globals, so constants and enums become numbers. An integer
becomes a double, which is exact up to 2**53, and what is typed `np.uint64` becomes a BigInt. Arrays and named tuples
are as `javascript_data` sends them. Whatever else Python has is refused, with its file and line.
"""

import ast
import inspect
import json
import math
import textwrap
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from types import FunctionType
from typing import Any, NamedTuple

import numpy as np

from runeboard_engine.games.codegen.parts import outside_names

_PRELUDE = """\
const floorDivide = (a, b) => Math.floor(a / b);
const modulo = (a, b) => (a % b && a < 0 !== b < 0 ? (a % b) + b : a % b);
const shiftLeft = (a, b) => a * 2 ** b;
const shiftRight = (a, b) => Math.floor(a / 2 ** b);
const areSmall = (a, b) => (a | 0) == a && (b | 0) == b;
const bitAnd = (a, b) => (areSmall(a, b) ? a & b : Number(BigInt(a) & BigInt(b)));
const bitOr = (a, b) => (areSmall(a, b) ? a | b : Number(BigInt(a) | BigInt(b)));
const bitXor = (a, b) => (areSmall(a, b) ? a ^ b : Number(BigInt(a) ^ BigInt(b)));
"""
"""JavaScript's own operators cut to 32 bits, and give a remainder the sign of the dividend."""
_OPERATORS: Mapping[type[ast.operator], tuple[str, str | None]] = {
    ast.Add: ("+", None),
    ast.Sub: ("-", None),
    ast.Mult: ("*", None),
    ast.Div: ("/", None),
    ast.FloorDiv: ("/", "floorDivide"),
    ast.Mod: ("%", "modulo"),
    ast.LShift: ("<<", "shiftLeft"),
    ast.RShift: (">>", "shiftRight"),
    ast.BitAnd: ("&", "bitAnd"),
    ast.BitOr: ("|", "bitOr"),
    ast.BitXor: ("^", "bitXor"),
}
"""The sign of each, and the function of the prelude that takes its place between doubles."""
# Not ===, since True == 1.
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_PLAIN_CALLS: Mapping[object, str] = {abs: "Math.abs", bool: "Boolean", float: "Number", math.isfinite: "isFinite"}
_RESERVED = frozenset(
    "arguments case catch const debugger default delete do enum eval export extends false function implements "  # noqa: SIM905
    "instanceof interface let new null package private protected public static super switch this throw true typeof "
    "undefined var void".split()
)
_UNKNOWN = object()


class UntranslatableError(Exception):
    """Compiled code has left the part of Python that the page can run."""


class _Code(NamedTuple):
    text: str
    wide: type | None = None
    """For a BigInt, the numpy type that it stands for."""


def to_javascript(entries: Mapping[str, Callable[..., object]]) -> str:
    """An expression whose value has these functions under their names, with all that they call."""
    program = _Program()
    names = ", ".join(f"{name}: {program.name_of(function)}" for name, function in entries.items())
    return "(() => {\n" + _PRELUDE + "".join(program.definitions) + f"return {{ {names} }};\n}})()"


class _Program:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._names: dict[int, str] = {}

    def name_of(self, thing: Any) -> str:
        """Of a function or a constant table, which is written out when it is first asked for."""
        if id(thing) not in self._names:
            # No Python name has a "$", and closures may share a name.
            name = self._names[id(thing)] = f"{getattr(thing, '__name__', 'table')}${len(self._names)}"
            is_function = isinstance(thing, FunctionType)
            self.definitions.append(
                _Function(self, thing).written(name) if is_function else f"const {name} = {_literal(thing)};\n"
            )
        return self._names[id(thing)]


def _literal(value: object) -> str:
    match value:
        case np.generic() if _wide(type(value)):
            return f"{value}n"
        case np.ndarray() | np.generic():
            return _literal(value.tolist())
        case bool():
            return json.dumps(value)
        case float() | int() if isinstance(value, float) or abs(value) <= 2**53:
            text = json.dumps(value)
            return f"({text})" if text.startswith("-") else text
        case tuple() | list() if not hasattr(value, "_fields"):
            return f"[{', '.join(map(_literal, value))}]"
    raise ValueError(value)


def _wrapped(text: str, wide: type) -> _Code:
    return _Code(f"BigInt.as{'Uint' if wide is np.uint64 else 'Int'}N(64, {text})", wide)


def _as_bigint(code: _Code) -> str:
    return code.text if code.wide else f"BigInt({code.text})"


def _wide(annotation: object) -> type | None:
    return np.uint64 if annotation is np.uint64 else None


def _variable(name: str) -> str:
    return f"{name}$" if name in _RESERVED else name


class _Function:
    def __init__(self, program: _Program, function: FunctionType) -> None:
        self._program, self._function = program, function
        code = function.__code__
        self._outer = ChainMap(*outside_names(function))
        self._parameters = code.co_varnames[: code.co_argcount]
        self._locals = list(code.co_varnames)
        self._wides = {name: _wide(function.__annotations__.get(name)) for name in self._parameters}

    def written(self, name: str) -> str:
        (tree,) = ast.parse(textwrap.dedent(inspect.getsource(self._function))).body
        if not isinstance(tree, ast.FunctionDef) or len(list(ast.iter_child_nodes(tree.args))) > len(self._parameters):
            raise self._refusal(tree, "Only a def with plain parameters and no defaults")
        body = self._block(tree.body)
        variables = ", ".join(map(_variable, self._locals[len(self._parameters) :]))
        lines = [*([f" let {variables};"] if variables else []), *body]
        return "\n".join([f"function {name}({', '.join(map(_variable, self._parameters))}) {{", *lines, "}\n"])

    def _refusal(self, node: ast.stmt | ast.expr, what: str = "") -> UntranslatableError:
        code = self._function.__code__
        place = f"{code.co_filename}, line {code.co_firstlineno + node.lineno - 1}, in {code.co_name}"
        rule = f" {what} can." if what else ""
        return UntranslatableError(f"{place}: `{ast.unparse(node).splitlines()[0]}` cannot become JavaScript.{rule}")

    def _temporary(self) -> str:
        self._locals.append(f"${len(self._locals)}")
        return self._locals[-1]

    def _block(self, body: list[ast.stmt]) -> list[str]:
        return [f" {line}" for node in body for line in self._statement(node)]

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case ast.Break() | ast.Continue():
                yield f"{ast.unparse(node)};"
            case ast.Expr(value):
                yield f"{self._text(value)};"
            case ast.Return(value):
                yield f"return {self._text(value)};" if value else "return;"
            case ast.Raise(ast.Call(args=[ast.Constant(str(message))])):
                yield f"throw new Error({json.dumps(message)});"
            case ast.Assign(targets, value):
                yield self._assignment(targets, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield self._assignment([target], value)
            case ast.AugAssign(target, operator, value):
                yield self._augmented(target, operator, value)
            case ast.If(test, body, otherwise):
                yield from (f"if ({self._text(test)}) {{", *self._block(body))
                yield from ("} else {", *self._block(otherwise), "}") if otherwise else ("}",)
            case ast.While(test, body, []):
                yield from (f"while ({self._text(test)}) {{", *self._block(body), "}")
            case ast.For(target, items, body, []):
                yield from (self._loop(target, items), *self._block(body), "}")
            case _:
                raise self._refusal(node)

    def _assignment(self, targets: list[ast.expr], value: ast.expr) -> str:
        code = self._expression(value)
        for name in (target.id for target in targets if isinstance(target, ast.Name)):
            if self._wides.setdefault(name, code.wide) != code.wide:
                raise self._refusal(value, "Only a variable that keeps its type")
        if len(targets) == 1 and not (isinstance(targets[0], ast.Subscript) and self._has_effects(value)):
            return f"{self._text(targets[0])} = {code.text};"
        # Python works out the value first and its places afterward, from the left.
        held = self._temporary()
        return " ".join([f"{held} = {code.text};", *(f"{self._text(target)} = {held};" for target in targets)])

    def _augmented(self, target: ast.expr, operator: ast.operator, value: ast.expr) -> str:
        place, change = self._expression(target), self._expression(value)
        if isinstance(operator, ast.Add | ast.Sub | ast.Mult) and not (place.wide or change.wide):
            return f"{place.text} {_OPERATORS[type(operator)][0]}= {change.text};"
        if self._has_effects(target):
            raise self._refusal(target, "Only a place that is found without a call")
        return f"{place.text} = {self._operation(target, place, operator, change).text};"

    def _has_effects(self, node: ast.expr) -> bool:
        calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
        return any(isinstance(self._constant(call.func), FunctionType) for call in calls)

    def _loop(self, target: ast.expr, items: ast.expr) -> str:
        """As in Python, a range is worked out once, and the body cannot disturb its count."""
        if not (isinstance(items, ast.Call) and self._constant(items.func) is range):
            return f"for ({self._text(target)} of {self._text(items)}) {{"
        bounds = [self._narrow(each) for each in items.args]
        start, stop, step = (*(["0"] if len(bounds) == 1 else []), *bounds, "1")[:3]
        if step == "1":
            head = f"let $at = {start}, $stop = {stop}; $at < $stop; $at++"
        else:
            head = f"let $at = {start}, $stop = {stop}, $by = {step}; ($stop - $at) * $by > 0; $at += $by"
        return f"for ({head}) {{ {self._text(target)} = $at;"

    def _constant(self, node: ast.expr) -> Any:
        """The value of a name from outside the function, or of an attribute of one."""
        if isinstance(node, ast.Name) and node.id not in self._locals:
            return self._outer.get(node.id, _UNKNOWN)
        if isinstance(node, ast.Attribute) and (owner := self._constant(node.value)) is not _UNKNOWN:
            return getattr(owner, node.attr)
        return node.value if isinstance(node, ast.Constant) else _UNKNOWN

    def _text(self, node: ast.expr) -> str:
        return self._expression(node).text

    def _narrow(self, node: ast.expr) -> str:
        code = self._expression(node)
        return f"Number({code.text})" if code.wide else code.text

    def _expression(self, node: ast.expr) -> _Code:
        if (constant := self._constant(node)) is not _UNKNOWN:
            return self._folded(node, constant)
        match node:
            case ast.Name(name) if name in self._locals:
                return _Code(_variable(name), self._wides.get(name))
            case ast.Attribute(owner, field):
                if hasattr(np.ndarray, field):
                    raise self._refusal(node, "Only a field whose name is no attribute of an array")
                return _Code(f"{self._text(owner)}.{field}")
            case ast.Subscript(array, index):
                return _Code(self._text(array) + "".join(self._indices(index)))
            case ast.Tuple(items):
                return _Code(f"[{', '.join(map(self._text, items))}]")
            case ast.BinOp(left, operator, right):
                return self._operation(node, self._expression(left), operator, self._expression(right))
            case ast.UnaryOp(ast.Not(), value):
                return _Code(f"!{self._text(value)}")
            case ast.UnaryOp(ast.USub() | ast.Invert() as operator, value) if not (
                code := self._expression(value)
            ).wide:
                return _Code(f"(-{code.text})" if isinstance(operator, ast.USub) else f"(-1 - {code.text})")
            case ast.BoolOp(operator, values):
                return _Code(f"({(' && ' if isinstance(operator, ast.And) else ' || ').join(map(self._text, values))})")
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp(test, body, otherwise):
                yes, no = self._expression(body), self._expression(otherwise)
                if yes.wide == no.wide:
                    return _Code(f"({self._text(test)} ? {yes.text} : {no.text})", yes.wide)
            case ast.Call(function, arguments, []):
                return self._call(node, self._constant(function), list(map(self._expression, arguments)))
        raise self._refusal(node)

    def _folded(self, node: ast.expr, constant: object) -> _Code:
        try:
            is_named = isinstance(constant, np.ndarray | tuple | FunctionType)
            return _Code(self._program.name_of(constant) if is_named else _literal(constant), _wide(type(constant)))
        except ValueError:
            raise self._refusal(node, "Only numbers up to 2**53, and arrays and plain tuples of them,") from None

    def _indices(self, index: ast.expr) -> Iterator[str]:
        for each in index.elts if isinstance(index, ast.Tuple) else [index]:
            if (text := self._narrow(each)).startswith("(-") and text[2:-1].isdigit():
                raise self._refusal(each, "Only an index from the front")
            yield f"[{text}]"

    def _operation(self, node: ast.expr, left: _Code, operator: ast.operator, right: _Code) -> _Code:
        wide = left.wide or right.wide
        rounds_otherwise = isinstance(operator, ast.Div | ast.FloorDiv | ast.Mod)
        if type(operator) not in _OPERATORS or (wide and rounds_otherwise):
            raise self._refusal(node)
        sign, function = _OPERATORS[type(operator)]
        if wide:
            return _wrapped(f"{_as_bigint(left)} {sign} {_as_bigint(right)}", wide)
        return _Code(f"{function}({left.text}, {right.text})" if function else f"({left.text} {sign} {right.text})")

    def _comparison(self, node: ast.Compare) -> _Code:
        left, tests = self._text(node.left), []
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn() as test], [ast.Tuple(items)]):
                found = f"[{', '.join(map(self._narrow, items))}].includes(Number({left}))"
                return _Code(found if isinstance(test, ast.In) else f"!{found}")
        for operator, other in zip(node.ops, node.comparators, strict=True):
            if type(operator) not in _COMPARISONS or isinstance(other, ast.Tuple):
                raise self._refusal(node)
            right = again = self._text(other)
            if other is not node.comparators[-1]:
                right = f"({(again := self._temporary())} = {right})"
            tests.append(f"{left} {_COMPARISONS[type(operator)]} {right}")
            left = again
        return _Code(f"({' && '.join(tests)})")

    def _call(self, node: ast.expr, function: Any, arguments: list[_Code]) -> _Code:
        listed = ", ".join(each.text for each in arguments)
        if isinstance(function, FunctionType):
            return _Code(f"{self._program.name_of(function)}({listed})", _wide(function.__annotations__.get("return")))
        match arguments:
            case [value] if function is len:
                return _Code(f"{value.text}.length")
            case [value] if function is np.uint64 or (function is np.int64 and value.wide):
                return _wrapped(_as_bigint(value), function)
            case [value] if function is int or function is np.int64:
                return _Code(f"Number({listed})" if value.wide else f"Math.trunc({listed})")
            case [value] if function in _PLAIN_CALLS:
                return _Code(f"{_PLAIN_CALLS[function]}({listed})")
            case [left, right] if function is np.add or function is np.multiply:
                return self._operation(node, left, ast.Add() if function is np.add else ast.Mult(), right)
            case [_, _, *_] if function is min or function is max:
                return _Code(f"Math.{function.__name__}({listed})")
        raise self._refusal(node)
