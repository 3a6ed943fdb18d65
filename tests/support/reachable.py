"""Everything that can be read from an object by public names, as plain values to compare."""

from collections.abc import Mapping, Set
from functools import cache
from inspect import isroutine

PLAIN = (str, bytes, int, float, type(None), type)


@cache
def _members(kind):
    names = [name for name in dir(kind) if not name.startswith("_")]
    return [name for name in names if not _is_method(getattr(kind, name, None))]


def _is_method(member):
    return isroutine(member) and callable(member)


def fields(value):
    """Its items, and its attributes and properties. Methods and private names are left out."""
    if isinstance(value, Mapping):
        found = {"keys": list(value), "values": list(value.values())}
    elif isinstance(value, Set):
        found = {"members": sorted(value)}
    else:
        found = dict(enumerate(value)) if isinstance(value, list | tuple) else {}
    own = [name for name in getattr(value, "__dict__", ()) if not name.startswith("_")]
    return found | {name: getattr(value, name, None) for name in (*_members(type(value)), *own)}


def difference(one, other, alike, path="view"):
    """The path to the first thing in which two objects differ. `alike` keeps those compared."""
    if one is other or (id(one), id(other)) in alike:
        return None
    if type(one) is not type(other) or (isinstance(one, PLAIN) and one != other):
        return f"{path}: {one!r} or {other!r}"
    if isinstance(one, PLAIN) or _is_method(one):
        return None
    alike[id(one), id(other)] = one, other  # held, so that their ids are not used again
    mine, theirs = fields(one), fields(other)
    if mine.keys() != theirs.keys():
        return f"{path}: {one!r} or {other!r}"
    found = (difference(mine[key], theirs[key], alike, f"{path}.{key}") for key in mine)
    return next(filter(None, found), None)
