"""Orders chosen blindly: legal ones of every sort, and wild ones that are mostly not."""

from msgspec.structs import astuple

import sim
from sim.board.hexes import DIRECTIONS

PASSES = 0.1


def legal_order(view, decision, rng):
    """A sort of order is drawn first, so that plain moves do not drown the rare ones."""
    unit = rng.choice(decision.units) if decision.units else ""
    if rng.random() < PASSES:
        return sim.Pass(unit)
    sorts = {}
    for order in view.menu(unit):
        sorts.setdefault((type(order), *map(bool, astuple(order))), []).append(order)
    choices = list(sorts.values())
    rng.shuffle(choices)
    for orders in choices:
        for order in rng.sample(orders, min(3, len(orders))):
            if view.refusal(order) is None:
                return order
    return sim.Pass(unit)


def wild_order(view, decision, names, rng):
    """Well formed, but with any unit, hex or option. `names` includes enemies never seen."""

    def sometimes(*choices):
        return rng.choice(choices) if rng.random() < 0.25 else None

    unit = sometimes(*names, "nobody") or decision.unit
    at, target = sometimes("9999", "") or rng.choice(view.board.hexes), rng.choice(names)
    path = wander(view, decision, rng)
    last = path[-1] if path else at
    inside, facing = sometimes(True, False), sometimes(*DIRECTIONS)
    ammo = sometimes("he", "ap", "smoke", "ada", "homing", "vibrabomb", "custard")
    mode = sometimes("indirect", "short", "direct", "flak", "point-blank")
    weapon = sometimes("gun", "small-arms", "demolition-charge", "machine-gun", "tag")
    extra = rng.choice(
        [{}, {}, {"exit": True}, {"overrun": last}, {"push": True}, {"split": True},
         {"charge": at}, {"leader": target}, {"elevation": rng.randint(-1, 2)}, {"exposed": True}]
    )  # fmt: skip
    fire = [sim.Fire(unit, at, None, ammo, mode, weapon), sim.Fire(unit, None, target, ammo, mode)]
    answers = {
        "dig": [sim.Dig(at)],
        "pre-designate": [sim.PreDesignate((at, last, at)[: rng.randint(0, 3)])],
        "deploy": [sim.Deploy(unit, at, facing, inside, sometimes(True, False))],
        "targeting": [*fire, sim.Lay(unit, target), sim.Radio(unit, at, rng.random() < 0.5)],
        "move": [sim.Move(unit, path, inside, facing, **extra)],
        "tag": [sim.Tag(unit, target)],
        "rout": [sim.Rout(unit, path, rng.random() < 0.5)],
        "advance": [sim.Advance(unit, path[0] if path else at, inside)],
    }
    return rng.choice(answers.get(sometimes(*answers) or decision.kind, fire))


def wander(view, decision, rng):
    """A few steps from the unit whose go it is, doubling back as it likes."""
    path = [view.unit(decision.unit).at if decision.unit else ""]
    for _ in range(rng.randint(0, 3) if path[0] else 0):
        path.append(rng.choice(view.board.neighbours(path[-1])))
    return tuple(path[1:])


def wild_sheet_order(view, decision, rng):
    """Well formed, with any of the options that a record sheet adds."""

    def sometimes(*choices):
        return rng.choice(choices) if rng.random() < 0.2 else None

    unit, path = decision.unit, wander(view, decision, rng)
    names = [enemy.id for enemy in view.enemies] or ["nobody"]
    target, sheet = rng.choice(names), view.unit(unit).type.sheet
    if decision.kind == "physical":
        blow = rng.choice(["punch", "kick", "blade", "push"])
        return sim.Strike(
            unit, target, blow, sometimes("left", "right"), sometimes("punch", "kick")
        )
    if decision.kind == "fire" and sheet:
        weapons = [index for index, item in enumerate(sheet.items) if item.weapon] or [0]
        shots = [
            sim.Aim(
                index, sometimes(*names) or target, sometimes(0, 2, 6) or 1, sometimes("cluster"),
                sometimes("head", "left-leg", "front"), bool(sometimes(True, False)),
            )
            for index in rng.choices(weapons, k=rng.randint(0, 2))
        ]  # fmt: skip
        volley = sim.Volley(unit, tuple(shots), sometimes(-1, 0, 1, 2), bool(sometimes(True)))
        return sometimes(sim.Unjam(unit, sometimes(*weapons))) or volley
    extra = rng.choice(
        [{"jump": True}, {"backward": path}, {"sideways": path[-1:]}, {"prone": True},
         {"prone": False}, {"ram": target}, {"ram": target, "jump": True}, {"backward": path[:1]}]
    )  # fmt: skip
    path = path[-1:] if "jump" in extra else path
    return sim.Move(unit, path, facing=sometimes(*DIRECTIONS), **extra)
