"""Acting after damage, and a morale check: shelling wears a squad down."""

from sim import HouseRule

rule = HouseRule(
    "house.shell-shock",
    "In the two turns after indirect fire has reached a unit, its morale checks are 1 harder.",
    turns=2,
    modifier=1,
)


@rule.after_damage
def shelled(game, unit, attack):
    if attack.indirect:
        game.remember(unit, "shelled", game.turn)


@rule.morale
def shell_shock(game, unit):
    shelled_on = game.recall(unit, "shelled")
    if shelled_on is not None and 0 < game.turn - shelled_on <= game.figure("turns"):
        return game.figure("modifier")
    return None
