"""Joins a script and the modules that it imports into one file, as the server starts.

Fetched one by one, the board's small modules cost more than twice the bytes, and a round trip
for each level of imports. Only named imports, and exports of `const` and `function`, are joined.
The minifier cannot read a template literal inside another.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

from rjsmin import jsmin

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)
_UNJOINABLE = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined(entry: str, sources: Mapping[str, str]) -> str:
    imports: dict[str, list[str]] = {}
    pending = [entry]
    while pending:
        name = pending.pop()
        imports[name] = [_resolved(name, path) for _, path in _IMPORT.findall(sources[name])]
        pending += [each for each in imports[name] if each not in imports]
    order = list(TopologicalSorter(imports).static_order())
    return str(jsmin("".join(_as_function(name, sources[name], order) for name in order)))


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _as_function(name: str, source: str, order: list[str]) -> str:
    def as_constants(found: re.Match[str]) -> str:
        module = order.index(_resolved(name, found[2]))
        return f"const {found[1].replace(' as ', ': ')} = ${module};" if found[1] else ""

    exports = ", ".join(_EXPORT.findall(source))
    body = _EXPORT.sub("", _IMPORT.sub(as_constants, source))
    if unjoinable := _UNJOINABLE.search(body):
        raise ValueError(f"{name} cannot be joined: {unjoinable[0]}")
    body = f"{body}return {{ {exports} }};"
    return f"const ${order.index(name)} = (() => {{\n{body}\n}})();\n"
