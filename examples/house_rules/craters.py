"""Acting on a landing, and a cost: shells churn up the ground."""

from sim import HouseRule

rule = HouseRule(
    "house.craters",
    "A hex in which a high-explosive shell has landed costs 1 more to enter.",
    extra=1,
)


@rule.landing
def crater(game, shot, at):
    if shot.ammo == "he" and not game.recall(at, "cratered"):
        game.remember(at, "cratered", True)
        game.say(f"a crater opens at {at}")


@rule.cost
def cratered(game, unit, at, to, cost):
    if game.recall(to, "cratered") and not unit.elevation:
        return cost + game.figure("extra")
    return None
