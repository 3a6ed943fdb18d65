"""The orders of a unit with a record sheet: as a player types them, and as a list tells them."""

from collections import Counter

from msgspec.structs import replace

from sim.engine.view import View
from sim.model.orders import Aim, Move, Order, Strike, Unjam, Volley
from sim.model.unit import Unit
from sim.report.hand import typed
from sim.report.hand.typed import Misread
from sim.report.words import spaced
from sim.rules.meks import salvos
from sim.rules.meks.body import Mount, body_of, has_sheet
from sim.rules.meks.estimates import volley_heat

HELP = """\
With a record sheet:
  jump 0507 face N   reverse 0506 0505   sidestep 0607   stand [face N]   prone
  ram NAME [HEX...]  dfa NAME [HEX]      charge it, or jump on it; by default by the menu's way
  fire NAME          every weapon that can hit, whatever the heat
  volley NAME 1 2 OTHER 3 [twist -1|1] [flip]    those weapons, as `look` numbers them
                     after a number: x2 for two shots, cluster or other ammunition, heat, head
  unjam [NUMBER]     kick NAME [left|right]; also punch, blade and push"""


def order_from(view: View, name: str, words: list[str]) -> Order | None:
    """None, if the words are not one of the orders that only a record sheet has."""
    if not name or not has_sheet(unit := view.unit(name)):
        return None
    verb, rest = words[0].lower(), words[1:]
    if view.decision.kind == "physical":
        blow: Strike = typed.order_from(
            view, name, words if verb == "strike" else ["strike", *words]
        )
        return blow
    if verb == "volley":
        return _volley(view, unit, rest)
    if verb == "unjam":
        return Unjam(name, _gun(unit, rest[0]).index if rest else None)
    if verb in ("ram", "charge", "dfa"):
        return _ram(view, name, rest, verb == "dfa")
    return _move(view, name, "reverse" if verb == "back" else verb, rest)


def _move(view: View, name: str, verb: str, rest: list[str]) -> Move | None:
    if verb not in ("jump", "reverse", "sidestep", "stand", "prone"):
        return None
    plain: Move = typed.order_from(view, name, ["move", *rest])
    path, facing = plain.path, plain.facing
    if not path and verb not in ("stand", "prone"):
        raise Misread(f"To {verb}, name a hex.")
    if verb == "stand" and "prone" not in view.unit(name).status:
        raise Misread(f"{name} is not prone.")
    if verb == "jump":
        return Move(name, path[-1:], facing=facing, jump=True)
    if verb == "reverse":
        hexes = [word for word in rest if len(word) > 2 and typed.hex_in(view, word)]
        ways = [o.path for o in view.menu(name) if isinstance(o, Move) and o.backward]
        path = next((way for way in ways if len(hexes) == 1 and way[-1:] == path[-1:]), path)
        return Move(name, path, facing=facing, backward=path)
    if verb == "sidestep":
        return Move(name, path, facing=facing, sideways=path)
    return Move(name, path, facing=facing, prone=verb == "prone")


def _enemy(view: View, word: str) -> str | None:
    return typed.named(word, [enemy.id for enemy in view.enemies])


def _ram(view: View, name: str, rest: list[str], jump: bool) -> Move:
    target = _enemy(view, rest[0]) if rest else None
    if target is None:
        raise Misread("Name an enemy in sight after it.")
    path = typed.order_from(view, name, ["move", *rest[1:]]).path
    typed_way = Move(name, path[-1:] if jump else path, jump=jump, ram=target)
    ways = [o for o in view.menu(name) if isinstance(o, Move) and (o.ram, o.jump) == (target, jump)]
    legal = [way for way in ways if not path and not view.refusal(way)]
    return max(legal, key=lambda way: len(way.path), default=typed_way)


def _gun(unit: Unit, word: str) -> Mount:
    guns = dict(enumerate(body_of(unit).loadout.guns, 1))
    if not (word.isascii() and word.isdecimal() and len(word) < 4 and int(word) in guns):
        raise Misread(f"{word[:36]!r} is not the number of a weapon; `look` lists them.")
    return guns[int(word)]


def _volley(view: View, unit: Unit, words: list[str]) -> Volley:
    aims: list[Aim] = []
    target, twist, flip, rest = "", None, False, list(words)
    while rest:
        word = rest.pop(0)
        if enemy := _enemy(view, word):
            target = enemy
        elif word.lower() == "flip":
            flip = True
        elif word.lower() == "twist":
            twist = _twist(rest.pop(0) if rest else "")
        elif word[0].isdigit() and target:
            aims.append(Aim(_gun(unit, word).index, target))
        elif aims:
            aims[-1] = _with(view, aims[-1], word.lower())
        elif word.lower() != "at":
            break
    if not aims:
        raise Misread("Name an enemy in sight and then the weapons, as in: volley tank 1 2.")
    return Volley(unit.id, tuple(aims), twist, flip)


def _twist(word: str) -> int:
    twists = {"left": -1, "right": 1, **{str(n): n for n in range(-2, 4)}}
    if word.lower() not in twists:
        raise Misread("After twist, type left, right, or the hexsides clockwise.")
    return twists[word.lower()]


def _with(view: View, aim: Aim, word: str) -> Aim:
    """A word that is nothing else is taken for its ammunition, which the rules then check."""
    if len(word) == 2 and word[0] == "x" and word[1] in "123456789":
        return replace(aim, rounds=int(word[1]))
    if word == "heat":
        return replace(aim, heat=True)
    if word in view.unit(aim.target).structure:
        return replace(aim, location=word)
    return replace(aim, ammo=word[:36])


def manner(order: Order) -> str:
    """The words that open such an order in a list; none for any other."""
    if isinstance(order, Strike):
        return "strike with a blade at" if order.blow == "blade" else order.blow
    if isinstance(order, Volley | Unjam):
        return "fire a volley at" if isinstance(order, Volley) else "clear a jam"
    if not isinstance(order, Move):
        return ""
    manners = (
        (order.ram, f"{'jump on' if order.jump else 'charge'} {order.ram} from"),
        (order.jump, "jump to"),
        (order.backward, "back to"),
        (order.sideways, "sidestep to"),
        (order.prone, "drop prone at"),
        (order.prone is False, "stand up at"),
    )
    return next((words for applies, words in manners if applies), "")


def volley_words(view: View, volley: Volley) -> str:
    """Its targets and weapons, and how hot it would leave a Mek."""
    unit, parts = view.unit(volley.unit), []
    mounts = body_of(unit).loadout.mounts
    for target in dict.fromkeys(aim.target for aim in volley.shots):
        names = Counter(mounts[int(a.weapon)].name for a in volley.shots if a.target == target)
        guns = [name if count == 1 else f"{count} x {name}" for name, count in names.items()]
        parts.append(f"{target} with {', '.join(guns)}")
    heat = max(0, volley_heat(unit, volley) - view.handling(unit).spare_cooling())
    return "; ".join(parts) + f" (heat {heat} after it)" * (unit.type.kind == "mek")


def weapon_lines(unit: Unit) -> list[str]:
    """Numbered, as a volley is typed."""
    body, lines = body_of(unit), []
    for number, gun in enumerate(body.loadout.guns, 1):
        facts = [spaced(gun.location) + " rear" * gun.rear, f"heat {gun.weapon.heat}"]
        facts += [f"range {gun.reach}"]
        facts += [f"{sum(body.shots[at] for at in gun.bins)} shots"] * bool(
            gun.bins and unit.spec.type
        )
        facts += ["out of action"] * bool(salvos.why_dead(unit, gun))
        lines.append(f"  {number:2} {gun.name}: {', '.join(facts)}")
    return lines
