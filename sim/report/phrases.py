"""Pieces of sentences, and the grammar that fits a sentence to its unit's name."""

import re
from collections.abc import Sequence

from sim.model.figures import Modifiers

_PLURAL = re.compile(r"(men|[^siuao]s)([\W_]+(\d+|\w))*$", re.IGNORECASE)
# An aside in brackets has a subject of its own, and is matched only to be passed over.
_SINGULAR = re.compile(r"\([^()]*\)|(?P<before>^ |, and )(?P<verb>[a-z]+s)\b| its ")
_SPELT_OUT = {"MF spent": "movement spent"}
_IRREGULAR = {"is": "are", "has": "have", "was": "were", "flies": "fly", "tries": "try"}


def aside(*remarks: str) -> str:
    said = ", ".join(remark for remark in remarks if remark)
    return f" ({said})" if said else ""


def if_any(words: str, value: object) -> str:
    return f" {words} {value}" if value else ""


def listed(items: Sequence[str], most: int | None = None) -> str:
    """`a, b and c`. Past `most`, the rest are counted."""
    if most and len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most} more"]
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def summed(modifiers: Modifiers) -> str:
    """The first term is the base, and so has no sign."""
    signs = ["", *"+" * len(modifiers)]
    return ", ".join(f"{m.reason} {m.value:{s}}" for m, s in zip(modifiers, signs, strict=False))


def signed(modifiers: Modifiers) -> str:
    return ", ".join(f"{_SPELT_OUT.get(m.reason, m.reason)} {m.value:+}" for m in modifiers)


def thrown(faces: Sequence[int]) -> str:
    return f"{'+'.join(map(str, faces))}={sum(faces)}" if len(faces) > 1 else str(sum(faces))


def aimed_at(target: str | None, at: str) -> str:
    return f" at {target} in {at}" if target and at else if_any("at", target or at)


def possessive(name: str) -> str:
    return name + ("'" if name.endswith(("s", "S")) else "'s")


def looks_plural(name: str) -> bool:
    """As `archers` and `spearmen-2` do, and `atlas`, `bess` and `nemesis` do not."""
    return bool(_PLURAL.search(name))


def in_the_plural(sentence: str, name: str) -> str:
    """Sentences are written in the singular; this fits one that opens with a plural name."""
    if not sentence.startswith(f"{name} "):
        return sentence
    return name + _SINGULAR.sub(_plural, sentence.removeprefix(name))


def _plural(found: re.Match[str]) -> str:
    if found["verb"]:
        return found["before"] + _plural_verb(found["verb"])
    return " their " if found[0] == " its " else found[0]


def _plural_verb(verb: str) -> str:
    ending = "es" if verb.endswith(("sses", "ches", "shes", "xes", "oes")) else "s"
    return _IRREGULAR.get(verb, verb.removesuffix(ending))
