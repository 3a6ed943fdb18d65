"""The numbered actions. A number keeps its meaning for ever, so new ones go only at the end."""

from collections.abc import Iterator

from sim.board.hexes import DIRECTIONS, Hex
from sim.lab.rl.frame import ENEMIES, OBJECTIVES, WIDTH, Frame
from sim.model import orders
from sim.model.orders import Order
from sim.model.unit import Unit

# What is done at a hex of the window, at an enemy or an objective in its table, or on the spot.
AT_A_HEX = ("go", "go-inside", "overrun", "exit", "push", "push-inside", "split", "charge", "crawl")
AT_A_MARK = (
    "fire", "throw", "lay", "tag", "spot", "fire-for-effect", "pre-designate", "shell", "homing",
    "ada", "cluster", "copperhead", "flechette", "thunder-active", "fascam", "fascam-clan",
    "vibrabomb", "illumination", "inferno", "laser-inhibiting", "smoke",
)  # fmt: skip
ON_THE_SPOT = ("face-0", "face-1", "face-2", "face-3", "face-4", "face-5", "hatch", "climb", "dive")
HOUSE_ORDERS = 64  # of one decision, numbered as their menus list them

Meaning = tuple[str, int]

MEANINGS: tuple[Meaning, ...] = (
    ("pass", 0),
    *((verb, 0) for verb in ON_THE_SPOT),
    *((verb, row) for verb in AT_A_MARK for row in range(ENEMIES + OBJECTIVES)),
    *((verb, cell) for verb in AT_A_HEX for cell in range(WIDTH * WIDTH)),
    *(("special", place) for place in range(HOUSE_ORDERS)),
)
NUMBERS = {meaning: number for number, meaning in enumerate(MEANINGS)}
_GO = NUMBERS["go", 0]


def legal(frame: Frame) -> dict[int, Order]:
    """The legal orders by number. Of two with one meaning, the menu's first stands."""
    view, unit = frame.view, frame.unit
    found: dict[int, Order] = {0: orders.Pass()}
    menu = view.menu(unit.id if unit else None)
    if unit and view.decision.kind == "move" and _is_priced_by_the_menu(frame, unit):
        menu = _take_plain_moves(frame, unit, menu, found)
    for order in menu:
        for meaning in () if isinstance(order, orders.Special) else meanings(frame, order):
            number = NUMBERS.get(meaning)
            if number and number not in found and view.refusal(order) is None:
                found[number] = order
    special = [o for o in menu if isinstance(o, orders.Special) and view.refusal(o) is None]
    found.update(enumerate(special[:HOUSE_ORDERS], NUMBERS["special", 0]))
    return found


def _is_priced_by_the_menu(frame: Frame, unit: Unit) -> bool:
    """Whether the search that makes the menu charges this unit all that the rules would."""
    ruleset = frame.known.ruleset
    if ruleset.cost or ruleset.refusal or unit.inside or unit.type.sheet:
        return False
    usual = 0, 0 if unit.type.holds_works or unit.men else 1
    return unit.type.kind not in ("tank", "vtol") and unit.plays_by.move_costs(unit) == usual


def _take_plain_moves(
    frame: Frame, unit: Unit, menu: list[Order], found: dict[int, Order]
) -> list[Order]:
    """Vetting each move would take most of a step, and those clear of works and units stand or
    fall together. This numbers them, and gives the rest of the menu.
    """
    works, knowledge = frame.known.works.keys(), frame.knowledge
    taken = {*knowledge.stacks, *knowledge.spotted.values()}
    plain: list[orders.Move] = []
    rest: list[Order] = []
    for order in menu:
        bare = type(order) is orders.Move and order == orders.Move(unit.id, order.path)
        path = order.path if bare and isinstance(order, orders.Move) else ()
        if len(path) > 1 and path[-1] not in taken and works.isdisjoint(path):
            plain.append(order)  # type: ignore[arg-type]
        else:
            rest.append(order)
    if plain and frame.view.refusal(plain[-1]):
        return menu
    for move in plain:
        if (cell := frame.cell(move.path[-1])) >= 0:
            found[_GO + cell] = move
    return rest


def meanings(frame: Frame, order: Order) -> Iterator[Meaning]:
    """None, if its place is in neither the window nor the tables."""
    verb, at = verb_and_place(frame, order)
    if verb in AT_A_HEX:
        yield verb, frame.cell(at) if at else -1
    elif verb in AT_A_MARK:
        target = getattr(order, "target", None)
        for row, enemy in enumerate(frame.enemies):
            if enemy.id == target or (enemy.at == at and not enemy.airborne):
                yield verb, row
        if at in frame.objectives:
            yield verb, ENEMIES + frame.objectives.index(at)
    else:
        yield verb, 0


def verb_and_place(frame: Frame, order: Order) -> tuple[str, Hex | None]:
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
    deeds = {"overrun": order.overrun, "exit": order.exit, "split": order.split}
    plain = ("push" if order.push else "go") + ("-inside" if order.inside else "")
    return next((verb for verb, meant in deeds.items() if meant), plain), end


def _fire_verb(order: orders.Fire) -> str:
    if order.ammo is None:
        return "throw" if order.weapon == "demolition-charge" else "fire"
    return order.ammo if order.ammo in AT_A_MARK else "shell"  # the gun's standard round
