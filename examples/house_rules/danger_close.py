"""A refusal: gunners will not drop shells beside their own troops."""

from sim import Fire, HouseRule, distance

rule = HouseRule(
    "house.danger-close",
    "Artillery may not aim within 3 hexes of a friend on the ground.",
    hexes=3,
)


@rule.refusal
def too_close(game, unit, order):
    if isinstance(order, Fire) and order.at and unit.piece:
        for friend in game.units:
            on_our_side = friend.side == unit.side and friend != unit and friend.on_ground
            if on_our_side and distance(friend.at, order.at) <= game.figure("hexes"):
                return f"{friend.id} is too close to {order.at}"
    return None
