"""Lets compiled code hand a named tuple on by its address.

numba passes a tuple of arrays as hundreds of separate numbers, and spends most of its time on writing those out for
each function and call. Once all is inlined, LLVM takes the tuple apart again.

The arrays in such a tuple are indexed faster than others, on two conditions: no two with different names overlap,
and no index is negative. With NUMBA_BOUNDSCHECK=1, a negative one raises `IndexError`. A table that is
declared as `Annotated[Ints, WIDTH]` is faster still, since its rows are then found without multiplying.

With fields marked `Usually`, an address has a flag, which says that each has that value. Where the flag is a constant,
LLVM leaves out all that the other values need.
"""

import operator
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Annotated, Any, get_origin

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel.models import ArrayModel, PrimitiveModel
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, lower_builtin, lower_getattr_generic, register_model, type_callable

from runeboard_engine.games.core.flow import Usually, as_usual, is_usual

_FIELDS = "fields"
"""The label of a named tuple's own memory, which is written only once."""


def notes_of(record: type) -> dict[str, object]:
    hints = getattr(record, "__annotations__", {})
    return {name: hint.__metadata__[0] for name, hint in hints.items() if get_origin(hint) is Annotated}


def widths_of(record: type) -> dict[str, int]:
    return {name: note for name, note in notes_of(record).items() if isinstance(note, int)}


@cache
def _usual_values(record: Any) -> dict[str, int]:
    return {name: note.value for name, note in notes_of(record.instance_class).items() if isinstance(note, Usually)}


class _Field(types.Array):
    def __init__(self, array: Any, label: str, width: int | None) -> None:
        self.label, self.width = label, width
        super().__init__(array.dtype, array.ndim, array.layout, name=f"Field({label}, {array})")

    @property
    def key(self) -> Any:
        return super().key, self.label, self.width


register_model(_Field)(ArrayModel)


def _cell(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (field, index_type), (array, index) = signature.args[:2], arguments[:2]
    is_pair = isinstance(index_type, types.BaseTuple)
    pairs = zip(cgutils.unpack_tuple(builder, index), index_type, strict=True) if is_pair else [(index, index_type)]
    indexes = [context.cast(builder, value, its_type, types.intp) for value, its_type in pairs]
    if context.enable_boundscheck or field.layout != "C":
        parts = context.make_array(field)(context, builder, array)
        return cgutils.get_item_pointer(context, builder, field, parts, indexes, boundscheck=context.enable_boundscheck)
    data, shape = map(context.data_model_manager[field].get_field_position, ("data", "shape"))
    offset = indexes[0]
    for axis in range(1, field.ndim):
        length = cgutils.intp_t(field.width) if field.width and axis == 1 else _member(builder, array, shape, axis)
        offset = builder.add(builder.mul(offset, length), indexes[axis], flags=["nsw"])
    return builder.gep(_member(builder, array, data), [offset], inbounds=True)


def _member(builder: Any, array: Any, *path: int) -> Any:
    """Of the nine or so numbers that describe an array. Reading it alone spares LLVM from weeding out the others."""
    if isinstance(array, ir.LoadInstr) and "tbaa" in array.metadata:
        return _apart_from_others(
            builder, builder.load(cgutils.gep_inbounds(builder, *array.operands, 0, *path)), _FIELDS
        )
    return builder.extract_value(array, list(path))


def _apart_from_others(builder: Any, access: Any, label: str) -> Any:
    """By LLVM's type-based alias analysis, so that writing one array does not make it read all others again."""
    access.set_metadata("tbaa", _tag(builder.module, label))
    return access


@lru_cache(64)
def _tag(module: Any, label: str) -> Any:
    zero = cgutils.intp_t(0)
    its_type = module.add_metadata([label, module.add_metadata(["runeboard"]), zero])
    return module.add_metadata([its_type, its_type, zero])


def _is_one_cell(signature: Any) -> bool:
    field, index = signature.args[:2]
    indexes = getattr(index, "types", [index])
    return len(indexes) == field.ndim and all(isinstance(each, types.Integer | types.IntEnumMember) for each in indexes)


def _as_for_any_array(context: Any, builder: Any, function: Any, signature: Any, arguments: Any) -> Any:
    usual = signature.replace(args=(signature.args[0].copy(), *signature.args[1:]))
    return context.get_function(function, usual)(builder, arguments)


def _read(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    if not _is_one_cell(signature) or signature.return_type == types.boolean:
        return _as_for_any_array(context, builder, operator.getitem, signature, arguments)
    value = builder.load(_cell(context, builder, signature, arguments))
    return _apart_from_others(builder, value, signature.args[0].label)


def _write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    field = signature.args[0]
    if not _is_one_cell(signature) or field.dtype == types.boolean:
        return _as_for_any_array(context, builder, operator.setitem, signature, arguments)
    value = context.cast(builder, arguments[2], signature.args[2], field.dtype)
    _apart_from_others(builder, builder.store(value, _cell(context, builder, signature, arguments)), field.label)
    return context.get_dummy_value()


for _index in (types.Integer, types.IntEnumMember, types.BaseTuple):
    lower_builtin(operator.getitem, _Field, _index)(_read)
    lower_builtin(operator.setitem, _Field, _index, types.Any)(_write)


class _Reference(types.Type):
    def __init__(self, record: Any) -> None:
        self.record = record
        super().__init__(f"Reference({record})")

    @property
    def key(self) -> Any:
        return self.record

    def field(self, name: str) -> Any:
        """A named tuple inside is handed on by its address too."""
        field = self.record[self.record.fields.index(name)]
        if isinstance(field, types.Array):
            record = self.record.instance_class
            return _Field(field, f"{record.__name__}.{name}", widths_of(record).get(name))
        return _Reference(field) if isinstance(field, types.BaseNamedTuple) else field


@register_model(_Reference)
class _Address(PrimitiveModel):
    def __init__(self, models: Any, reference: _Reference) -> None:
        pointer = models[reference.record].get_value_type().as_pointer()
        with_a_flag = ir.LiteralStructType([pointer, cgutils.bool_t])
        super().__init__(models, reference, with_a_flag if _usual_values(reference.record) else pointer)


def _address(builder: Any, record: Any, pointer: Any, *, is_usual: bool = False) -> Any:
    if not _usual_values(record):
        return pointer
    return cgutils.make_anonymous_struct(builder, [pointer, cgutils.bool_t(is_usual)])


def _pointer(builder: Any, record: Any, address: Any) -> Any:
    return builder.extract_value(address, 0) if _usual_values(record) else address


@infer_getattr
class _Fields(AttributeTemplate):
    key = _Reference

    def generic_resolve(self, reference: _Reference, name: str) -> Any:  # type: ignore[override]
        return reference.field(name) if name in reference.record.fields else None


@lower_getattr_generic(_Reference)
def _read_field(_context: Any, builder: Any, reference: _Reference, address: Any, name: str) -> Any:
    record = reference.record
    field = cgutils.gep_inbounds(builder, _pointer(builder, record, address), 0, record.fields.index(name))
    if isinstance(inner := reference.field(name), _Reference):
        return _address(builder, inner.record, field)
    value = _apart_from_others(builder, builder.load(field), _FIELDS)
    if (usual := _usual_values(record).get(name)) is None:
        return value
    return builder.select(builder.extract_value(address, 1), value.type(usual), value)


def _check_widths(context: Any, builder: Any, record: Any, value: Any) -> None:
    widths = widths_of(record.instance_class)
    for place, (name, field) in enumerate(zip(record.fields, record.types, strict=True)):
        if isinstance(field, types.BaseNamedTuple):
            _check_widths(context, builder, field, builder.extract_value(value, place))
        elif name in widths:
            shape = context.data_model_manager[field].get_field_position("shape")
            width = builder.extract_value(value, [place, shape, 1])
            with cgutils.if_unlikely(builder, builder.icmp_signed("!=", width, cgutils.intp_t(widths[name]))):
                context.call_conv.return_user_exc(builder, ValueError, (f"`{name}` is not as wide as declared.",))


def implement(by_reference: Callable[[Any], Any]) -> None:
    """Make a function give its argument's address, which is valid until the function that asked for it returns."""
    type_callable(by_reference)(lambda _typing: lambda record: _Reference(record))

    @lower_builtin(by_reference, types.BaseNamedTuple)
    def store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _check_widths(context, builder, signature.args[0], arguments[0])
        return _address(builder, signature.args[0], cgutils.alloca_once_value(builder, arguments[0]))


type_callable(is_usual)(lambda _typing: lambda _reference: types.boolean)
type_callable(as_usual)(lambda _typing: lambda reference: reference)
BUILT_IN = is_usual, as_usual
"""The `@compiled` functions that are not translated."""


@lower_builtin(is_usual, _Reference)
def _is_usual(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    # One copy of the code is enough to check its bounds.
    if context.enable_boundscheck or not (usual := _usual_values(signature.args[0].record)):
        return cgutils.false_bit
    answer = cgutils.alloca_once_value(builder, builder.extract_value(arguments[0], 1))
    with builder.if_then(builder.not_(builder.load(answer))):
        all_fit = cgutils.true_bit
        for name, number in usual.items():
            value = _read_field(context, builder, signature.args[0], arguments[0], name)
            all_fit = builder.and_(all_fit, builder.icmp_signed("==", value, value.type(number)))
        builder.store(all_fit, answer)
    return builder.load(answer)


@lower_builtin(as_usual, _Reference)
def _as_usual(_context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    record = signature.args[0].record
    return _address(builder, record, _pointer(builder, record, arguments[0]), is_usual=True)
