"""JSON Schema from type annotations.

Answers are TypedDicts, so mypy checks the code against the same declaration that the OpenAPI document shows.
"""

import inspect
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)
from uuid import UUID

Schema = dict[str, Any]

_SCALARS: dict[object, Schema] = {
    Any: {},
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    UUID: {"type": "string"},
    date: {"type": "string", "format": "date"},
    datetime: {"type": "string", "format": "date-time"},
}

_components: dict[str, Schema] = {}


@dataclass(frozen=True, eq=False)
class Described:
    """In `Annotated`, gives the schema of a type that annotations cannot spell out."""

    schema: Schema


def component(name: str, schema: Schema) -> Schema:
    """Registers a named schema, and gives the reference to it."""
    if _components.setdefault(name, schema) != schema:
        raise ValueError(f"Two different shapes are both called {name}.")
    return {"$ref": f"#/components/schemas/{name}"}


def schema_of(hint: Any, type_arguments: dict[TypeVar, Any] | None = None) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        note = arguments[-1]
        if isinstance(note, Described):
            return note.schema
        return {**schema_of(arguments[0], type_arguments), "description": note}
    if isinstance(hint, TypeVar):
        return schema_of((type_arguments or {})[hint])
    if is_typeddict(origin or hint):
        return _object_schema(origin or hint, arguments)
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(option, type_arguments) for option in arguments]}
    if origin in (list, tuple):
        return {"type": "array", "items": schema_of(arguments[0], type_arguments)}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(arguments[1], type_arguments)}
    if origin is Literal:
        return {**_SCALARS[type(arguments[0])], "enum": list(arguments)}
    if inspect.isclass(hint) and issubclass(hint, Enum):
        return {"type": "string", "enum": [member.value for member in hint]}
    return _SCALARS[hint]


def _object_schema(shape: Any, arguments: tuple[Any, ...]) -> Schema:
    type_arguments = dict(zip(getattr(shape, "__parameters__", ()), arguments, strict=True))
    hints = get_type_hints(shape, include_extras=True)
    required = [name for name in hints if name in shape.__required_keys__]
    schema: Schema = {
        "type": "object",
        "properties": {
            name: schema_of(_without_qualifier(hint), type_arguments) for name, hint in hints.items()
        },
        "required": required,
    }
    if shape.__doc__:
        schema["description"] = inspect.cleandoc(shape.__doc__)
    return component("".join(_name_of(part) for part in (*arguments, shape)), schema)


def _without_qualifier(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) in (Required, NotRequired) else hint


def _name_of(hint: Any) -> str:
    if get_origin(hint) is Annotated:
        return str(schema_of(hint)["$ref"].rpartition("/")[2])
    return str(hint.__name__.removesuffix("Body"))


def add_shapes(result: dict[str, Any], **kwargs: object) -> dict[str, Any]:
    """The drf-spectacular hook that puts the registered shapes into the document."""
    schemas = result["components"].get("schemas", {})
    if clashes := schemas.keys() & _components.keys():
        raise ValueError(f"A serializer and a shape share a name: {sorted(clashes)}.")
    result["components"]["schemas"] = dict(sorted({**schemas, **_components}.items()))
    return result
