"""The numbered actions. A number keeps its meaning for ever, so new ones go only at the end."""

from typing import Final

from sim.board.hexes import DIRECTIONS, Hex
from sim.lab.rl.frame import ENEMIES, OBJECTIVES, WIDTH, Frame
from sim.lab.rl.plain_moves import plain_moves
from sim.model import orders
from sim.model.orders import Order
from sim.model.unit import Unit
from sim.rules.meks.estimates import heat_limits, volley_heat

# What is done at a hex of the window, at an enemy or an objective in its table, or on the spot.
AT_A_HEX: Final = (
    "go",
    "go-inside",
    "overrun",
    "exit",
    "push",
    "push-inside",
    "split",
    "charge",
    "crawl",
)
AT_A_MARK: Final = (
    "fire", "throw", "lay", "tag", "spot", "fire-for-effect", "pre-designate", "shell", "homing",
    "ada", "cluster", "copperhead", "flechette", "thunder-active", "fascam", "fascam-clan",
    "vibrabomb", "illumination", "inferno", "laser-inhibiting", "smoke",
)  # fmt: skip
ON_THE_SPOT: Final = (
    "face-0",
    "face-1",
    "face-2",
    "face-3",
    "face-4",
    "face-5",
    "hatch",
    "climb",
    "dive",
)
# The same three kinds, for a unit with a record sheet.
SHEET_AT_A_HEX: Final = ("jump", "back", "sidestep")
SHEET_AT_AN_ENEMY: Final = (
    "volley",
    "hot-volley",
    "kick",
    "punch",
    "blade",
    "shove",
    "ram",
    "jump-on",
)
SHEET_ON_THE_SPOT: Final = (
    "lie-down",
    "unjam",
    *(f"stand-{way}" for way in range(len(DIRECTIONS))),
)
HOUSE_ORDERS: Final = 64  # of one decision, numbered as their menus list them

Meaning = tuple[str, int]

MEANINGS: tuple[Meaning, ...] = (
    ("pass", 0),
    *((verb, 0) for verb in ON_THE_SPOT),
    *((verb, row) for verb in AT_A_MARK for row in range(ENEMIES + OBJECTIVES)),
    *((verb, cell) for verb in AT_A_HEX for cell in range(WIDTH * WIDTH)),
    *(("special", place) for place in range(HOUSE_ORDERS)),
    *((verb, 0) for verb in SHEET_ON_THE_SPOT),
    *((verb, row) for verb in SHEET_AT_AN_ENEMY for row in range(ENEMIES)),
    *((verb, cell) for verb in SHEET_AT_A_HEX for cell in range(WIDTH * WIDTH)),
)
NUMBERS: Final = {meaning: number for number, meaning in enumerate(MEANINGS)}
_GO: Final = NUMBERS["go", 0]
_AT_A_HEX: Final = frozenset(AT_A_HEX + SHEET_AT_A_HEX)
_AT_A_MARK: Final = frozenset(AT_A_MARK)


def legal(frame: Frame) -> dict[int, Order]:
    """The legal orders by number. Of two with one meaning, the menu's first stands."""
    view, unit = frame.view, frame.unit
    found: dict[int, Order] = {0: orders.Pass()}
    menu = view.menu(unit.id if unit else None)
    if unit and view.decision.kind == "move":
        plain, menu = plain_moves(view, unit, menu)
        cells = frame.cells
        found.update({_GO + cells[m.path[-1]]: m for m in plain if m.path[-1] in cells})
    for order in menu:
        for meaning in () if isinstance(order, orders.Special) else meanings(frame, order):
            number = NUMBERS.get(meaning)
            if number and number not in found and view.refusal(order) is None:
                found[number] = order
    special = [o for o in menu if isinstance(o, orders.Special) and view.refusal(o) is None]
    found.update(enumerate(special[:HOUSE_ORDERS], NUMBERS["special", 0]))
    return found


def meanings(frame: Frame, order: Order) -> list[Meaning]:
    """None, if its place is in neither the window nor the tables."""
    verb, at = verb_and_place(frame, order)
    if verb in _AT_A_HEX:
        return [(verb, frame.cells.get(at or "", -1))]
    if verb in SHEET_AT_AN_ENEMY:
        return [(verb, row) for row in frame.rows_of.get(target_of(order), ())]
    if verb not in _AT_A_MARK:
        return [(verb, 0)]
    rows = frame.rows_at.get(at, ()) if at else frame.rows_of.get(getattr(order, "target", ""), ())
    return [(verb, row) for row in rows]


def target_of(order: Order) -> str:
    if isinstance(order, orders.Volley):
        return order.shots[0].target if order.shots else ""
    return getattr(order, "ram", "") or getattr(order, "target", "") or ""


def _sheet_verb(frame: Frame, unit: Unit, order: Order) -> str:
    """None, for an order that any unit could give."""
    if isinstance(order, orders.Strike):
        return "shove" if order.blow == "push" else order.blow
    if isinstance(order, orders.Volley):
        slowed = volley_heat(unit, order) > max(0, heat_limits(frame.known, unit)[0])
        return "hot-volley" if slowed else "volley"
    if not isinstance(order, orders.Move):
        return ""
    facing = DIRECTIONS.index(order.facing) if order.facing else unit.facing
    verbs = (
        (order.ram, "jump-on" if order.jump else "ram"),
        (order.jump, "jump"),
        (order.backward, "back"),
        (order.sideways, "sidestep"),
        (order.prone, "lie-down"),
        (order.prone is False and not order.path, f"stand-{frame.way(facing)}"),
    )
    return next((verb for meant, verb in verbs if meant), "")


def verb_and_place(frame: Frame, order: Order) -> tuple[str, Hex | None]:
    unit = frame.unit
    if unit and unit.type.sheet and (verb := _sheet_verb(frame, unit, order)):
        return verb, list(getattr(order, "path", ()))[-1] if verb in SHEET_AT_A_HEX else None
    match order:
        case orders.Move():
            return _move(frame, order)
        case orders.Fire():
            return _fire_verb(order), order.at
        case orders.Dig(at=at) | orders.Deploy(at=at):
            return "go", at
        case orders.Advance():
            return "go-inside" if order.inside else "go", order.to
        case orders.Rout(path=(*_, end)):
            return "crawl" if order.crawl else "go", end
        case orders.Radio():
            return "fire-for-effect" if order.effect else "spot", order.at
        case orders.PreDesignate(hexes=(first, *_)):
            return "pre-designate", first
    return str(order.__struct_config__.tag), getattr(order, "at", None)


def _move(frame: Frame, order: orders.Move) -> tuple[str, Hex | None]:
    unit, end = frame.unit, order.path[-1] if order.path else frame.centre
    if not order.path:
        if order.facing:
            return f"face-{frame.way(DIRECTIONS.index(order.facing))}", end
        if order.exposed is not None:
            return "hatch", end
        if order.elevation is not None and unit:
            return "climb" if order.elevation > unit.elevation else "dive", end
    if order.charge:
        return "charge", order.charge
    if order.overrun or order.exit or order.split:
        return "overrun" if order.overrun else "exit" if order.exit else "split", end
    return ("push" if order.push else "go") + ("-inside" if order.inside else ""), end


def _fire_verb(order: orders.Fire) -> str:
    if order.ammo is None:
        return "throw" if order.weapon == "demolition-charge" else "fire"
    return order.ammo if order.ammo in AT_A_MARK else "shell"  # the gun's standard round
