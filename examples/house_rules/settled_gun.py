"""A modifier, with state: the rule counts the turns that each gun has stood still."""

from sim import HouseRule

rule = HouseRule(
    "house.settled-gun",
    "A gun on the map that has stood still for two turns is 1 better to hit.",
    turns=2,
    bonus=-1,
)


@rule.phase_end
def count_turns(game):
    for unit in game.units:
        if unit.piece and unit.at:
            still = 0 if unit.hexes_moved else game.recall(unit, "still", 0) + 1
            game.remember(unit, "still", still)


@rule.to_hit
def settled(game, unit, shot):
    if not unit.hexes_moved and game.recall(unit, "still", 0) >= game.figure("turns"):
        return game.figure("bonus")
    return None
