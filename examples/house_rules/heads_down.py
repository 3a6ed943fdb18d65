"""A new order, which changes the damage that a unit takes."""

from sim import HouseRule

rule = HouseRule(
    "house.heads-down",
    "A unit on foot that has not moved may go to ground in place of firing. Until the end of the"
    " next turn, or until it moves, indirect fire has half its strength on it.",
    share=0.5,
)


def has_not_moved(game, unit):
    return unit.type.on_foot and not unit.hexes_moved


@rule.order("go-to-ground", during="fire", when=has_not_moved)
def go_to_ground(game, unit):
    game.remember(unit, "down", (unit.at, game.turn + 1), openly=True)


@rule.damage
def gone_to_ground(game, unit, attack):
    at, until = game.recall(unit, "down", (None, 0))
    if attack.indirect and unit.at == at and game.turn <= until:
        return attack.strength * game.figure("share")
    return None
