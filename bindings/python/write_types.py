"""Prints the module `sudokud.types`, which it makes from the service's OpenAPI document. It needs PyYAML.

Usage: python bindings/python/write_types.py > bindings/python/python/sudokud/types.py
"""

import json
import keyword
from pathlib import Path
from typing import Any

import yaml

Schema = dict[str, Any]

SPEC = Path(__file__).resolve().parents[2] / "openapi.yaml"
REQUESTS = {
    "SolveOptions": "SolveRequest",
    "ValidateOptions": "ValidateRequest",
    "HintOptions": "HintRequest",
    "RateOptions": "RateRequest",
    "GradeOptions": "GradeRequest",
    "GenerateOptions": "GenerateWithRulesRequest",
    "RenderOptions": "RenderRequest",
    "ConvertOptions": "ConvertRequest",
}
ANSWERS = ["Solved", "Validation", "Hint", "Rated", "Graded", "Generated", "Offers", "Converted", "Problem"]
SCALARS = {"boolean": "bool", "integer": "int", "number": "float", "string": "str", "null": "None"}
# These have so many forms that exact types would refuse good values, such as the rules of an answer.
LOOSE_INPUTS = {"GridInput": "GridInput", "Rules": "Mapping[str, object]"}
# The spec has a seed as a string, though a whole number stands for its digits.
OPTION_TYPES = {"seed": "str | int"}

HEAD = '''"""The fields that the operations take, and the answers that they give. `write_types.py` makes this file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired


class Array(Protocol):
    """A numpy array, or a tensor."""

    def tolist(self) -> Any: ...


GridInput = str | Sequence[Any] | Array'''


class Writer:
    """Turns schemas into Python's types, and collects a class for each named object that they use."""

    def __init__(self, schemas: dict[str, Schema]) -> None:
        self.schemas = schemas
        self.classes: dict[str, str] = {}

    def type_of(self, schema: Schema) -> str:
        if "$ref" in schema:
            return self.named(schema["$ref"].rsplit("/", 1)[1])
        forms = schema.get("oneOf") or schema.get("anyOf")
        if forms:
            return " | ".join(dict.fromkeys(self.type_of(form) for form in forms))
        kind = schema["type"]
        if isinstance(kind, list):
            return " | ".join(self.type_of({**schema, "type": each}) for each in kind)
        if kind == "array":
            return f"list[{self.type_of(schema['items'])}]"
        return "dict[str, Any]" if kind == "object" else SCALARS[kind]

    def named(self, name: str) -> str:
        """Returns the type of a named schema. An object gets a class, and any other is spelled out."""
        if name in LOOSE_INPUTS:
            return LOOSE_INPUTS[name]
        schema = self.schemas[name]
        if "properties" not in schema:
            return self.type_of(schema)
        if name not in self.classes:
            # The name is taken first, as a schema may use itself.
            self.classes[name] = ""
            fields = {}
            for field, member in schema["properties"].items():
                kind = self.type_of(member)
                fields[field] = kind if field in schema.get("required", []) else f"NotRequired[{kind}]"
            self.classes[name] = typed_dict(name, fields, is_total=True)
        return name

    def add_options(self, name: str, request: Schema) -> None:
        """Adds a class for the fields of a request other than its grid. None counts as absent."""
        fields = {}
        for field, member in request["properties"].items():
            if field != "grid":
                fields[field] = f"{OPTION_TYPES.get(field) or self.type_of(member)} | None"
        self.classes[name] = typed_dict(name, fields, is_total=False)


def typed_dict(name: str, fields: dict[str, str], is_total: bool) -> str:
    totality = "" if is_total else ", total=False"
    if any(keyword.iskeyword(field) for field in fields):
        return f'{name} = TypedDict("{name}", {json.dumps(fields)}{totality})'
    lines = [f"    {field}: {kind}" for field, kind in fields.items()]
    return "\n".join([f"class {name}(TypedDict{totality}):", *lines])


def main() -> None:
    schemas = yaml.safe_load(SPEC.read_text(encoding="utf-8"))["components"]["schemas"]
    writer = Writer(schemas)
    for name, request in REQUESTS.items():
        writer.add_options(name, schemas[request])
    for name in ANSWERS:
        writer.named(name)
    print("\n\n\n".join([HEAD, *writer.classes.values()]))


if __name__ == "__main__":
    main()
