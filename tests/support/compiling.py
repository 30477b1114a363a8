"""Every test makes an app of its own. This spares each the compiling that all have in common."""

from jinja2 import BytecodeCache
from werkzeug.routing import Rule


class SharedTemplates(BytecodeCache):
    """Jinja checks a template's source against what is kept, so a changed one is compiled anew."""

    def __init__(self):
        self.kept = {}

    def load_bytecode(self, bucket):
        if bucket.key in self.kept:
            bucket.bytecode_from_string(self.kept[bucket.key])

    def dump_bytecode(self, bucket):
        self.kept[bucket.key] = bucket.bytecode_to_string()


class SharedStatements:
    """SQLAlchemy files compiled SQL under its engine's own dialect. Here the kind will do."""

    def __init__(self):
        self.kept = {}

    def get(self, key):
        return self.kept.get((key[0].name, *key[1:]))

    def __setitem__(self, key, statement):
        self.kept[key[0].name, *key[1:]] = statement


STATEMENTS = SharedStatements()


def compile_each_route_once(patch):
    """Werkzeug parses each of 200 routes, and compiles two URL builders for it."""
    compile_rule, kept = Rule.compile, {}
    results = ("arguments", "_parts", "_trace", "_converters", "_build", "_build_unknown")

    def once(rule):
        key = rule.rule, repr(rule.defaults)
        if key not in kept:
            compile_rule(rule)
            kept[key] = {name: getattr(rule, name) for name in results}
        vars(rule).update(kept[key])

    patch.setattr(Rule, "compile", once)
