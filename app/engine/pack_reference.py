"""A game's pack format and effect verbs as Markdown, written from its JSON Schema."""

import json
from collections.abc import Mapping
from functools import partial

from app.engine.pack_check import Schema, schema_of
from app.engine.packs import Glossary
from app.engine.ruleset import AnyRuleset


def reference(rules: AnyRuleset) -> str:
    schema, glossary = schema_of(rules), rules.pack_type.glossary
    tables = {name: part for name, part in schema.get("$defs", {}).items() if "properties" in part}
    verbs = {name: part for name, part in tables.items() if _verb(part)}
    parts = {"The file": schema} | {n: part for n, part in tables.items() if n not in verbs}
    sections = [f"# {rules.about.title}: the pack format"]
    sections += [_section(name, part, glossary) for name, part in parts.items()]
    sections += ["# Effect verbs"] * bool(verbs)
    sections += [_section(f"{n} (`{_verb(part)}`)", part, glossary) for n, part in verbs.items()]
    sections += ["# Keywords"] * bool(glossary)
    sections += [_keywords(heading, meanings) for heading, meanings in glossary.items()]
    return "\n\n".join(sections) + "\n"


def _verb(table: Schema) -> str:
    tag = table["properties"].get("verb", {})
    return "`, `".join(tag.get("enum", [tag["const"]] if "const" in tag else []))


def _section(title: str, table: Schema, glossary: Glossary) -> str:
    rows = ["| key | value | default | meaning |", "| --- | --- | --- | --- |"]
    for key, field in table["properties"].items():
        default = "" if field.get("default") is None else _literal(field["default"])
        needed = "required" if key in table.get("required", ()) else default
        meaning = " ".join(field.get("description", "").split()).replace("|", "\\|")
        rows.append(f"| `{key}` | {_value(field, glossary)} | {needed} | {meaning} |")
    return "\n\n".join(filter(None, [f"## {title}", table.get("description"), "\n".join(rows)]))


def _keywords(heading: str, meanings: Mapping[str, str]) -> str:
    rows = [f"| {_literal(word)} | {meaning} |" for word, meaning in meanings.items()]
    return "\n".join([f"## {heading}", "", "| keyword | meaning |", "| --- | --- |", *rows])


def _literal(value: object) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"


def _value(field: Schema, glossary: Glossary) -> str:
    inner = partial(_value, glossary=glossary)
    if "$ref" in field:
        return str(field["$ref"].rpartition("/")[2])
    if choices := field.get("anyOf") or field.get("oneOf"):
        return " or ".join(inner(choice) for choice in choices if choice.get("type") != "null")
    if words := field.get("enum", [field["const"]] if "const" in field else []):
        see = [f" (see {heading})" for heading, known in glossary.items() if {*known} == {*words}]
        return ", ".join(map(_literal, words)) + "".join(see)
    match field.get("type"):
        case "integer":
            return f"{field.get('minimum', 0)} to {field.get('maximum', 'any')}"
        case "array" if "prefixItems" in field:
            return f"[{', '.join(map(inner, field['prefixItems']))}]"
        case "array":
            return f"a list of {inner(field['items'])}"
        case "object":
            keys = field.get("propertyNames", {})
            under = f", under the keys {inner(keys)}" if "enum" in keys else ""
            return f"a table of {inner(field['additionalProperties'])}{under}"
        case "boolean":
            return "true or false"
    return "text"
