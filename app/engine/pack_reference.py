"""A game's pack format and effect verbs as Markdown, written from its JSON Schema."""

import json

from app.engine.pack_check import Schema, schema_of
from app.engine.ruleset import AnyRuleset


def reference(rules: AnyRuleset) -> str:
    schema = schema_of(rules)
    tables = {name: part for name, part in schema.get("$defs", {}).items() if "properties" in part}
    verbs = {name: part for name, part in tables.items() if _verb(part)}
    sections = [f"# {rules.about.title}: the pack format", _section("The file", schema)]
    sections += [_section(name, part) for name, part in tables.items() if name not in verbs]
    sections += ["# Effect verbs"] * bool(verbs)
    sections += [_section(f"{name} (`{_verb(part)}`)", part) for name, part in verbs.items()]
    return "\n\n".join(sections) + "\n"


def _verb(table: Schema) -> str:
    tag = table["properties"].get("verb", {})
    return "`, `".join(tag.get("enum", [tag["const"]] if "const" in tag else []))


def _section(title: str, table: Schema) -> str:
    rows = ["| key | value | default | meaning |", "| --- | --- | --- | --- |"]
    for key, field in table["properties"].items():
        default = "" if field.get("default") is None else f"`{json.dumps(field['default'])}`"
        needed = "required" if key in table.get("required", ()) else default
        meaning = " ".join(field.get("description", "").split()).replace("|", "\\|")
        rows.append(f"| `{key}` | {_value(field)} | {needed} | {meaning} |")
    return "\n\n".join(filter(None, [f"## {title}", table.get("description"), "\n".join(rows)]))


def _value(field: Schema) -> str:
    if "$ref" in field:
        return str(field["$ref"].rpartition("/")[2])
    if choices := field.get("anyOf") or field.get("oneOf"):
        return " or ".join(_value(choice) for choice in choices if choice.get("type") != "null")
    if words := field.get("enum", [field["const"]] if "const" in field else []):
        return ", ".join(f"`{json.dumps(word)}`" for word in words)
    match field.get("type"):
        case "integer":
            return f"{field.get('minimum', 0)} to {field.get('maximum', 'any')}"
        case "array" if "prefixItems" in field:
            return f"[{', '.join(map(_value, field['prefixItems']))}]"
        case "array":
            return f"a list of {_value(field['items'])}"
        case "object":
            return f"a table of {_value(field['additionalProperties'])}"
        case "boolean":
            return "true or false"
    return "text"
