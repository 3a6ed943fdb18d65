"""One decision as a policy meets it. It needs numpy alone, so a trained agent needs no extra."""

import operator
from functools import cached_property
from typing import ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from sim.engine.view import View
from sim.errors import Refusal
from sim.lab.rl import actions, features
from sim.lab.rl.frame import Frame
from sim.lab.rl.nearest import nearest
from sim.model.orders import Decision, Order


class Encoding:
    """A view and its decision as an `observation` and a `mask`, and an action as an `order`.

    Like the view, it is good until the next order is given. With no decision, no action is legal.
    """

    ACTIONS: ClassVar[tuple[tuple[str, int], ...]] = actions.MEANINGS
    SIZE: ClassVar[int] = features.SIZE

    def __init__(self, view: View, decision: Decision | None) -> None:
        self._frame = Frame(view, decision)
        self._decision = decision

    @cached_property
    def _orders(self) -> dict[int, Order]:
        return actions.legal(self._frame) if self._decision else {}

    @property
    def observation(self) -> NDArray[np.float32]:
        return features.features(self._frame, self._decision)

    @property
    def mask(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self.ACTIONS), np.int8)
        mask[list(self._orders)] = 1
        return mask

    def order(self, action: SupportsIndex) -> Order:
        """Raises `Refusal` for an action that the mask rules out."""
        number = operator.index(action)
        if number not in self._orders:
            raise Refusal("turn.refusal", f"action {number} is masked out")
        return self._orders[number]

    def action(self, order: Order) -> int:
        """The legal action nearest to an order: the same kind of order, at the nearest place.

        It is the pass, 0, if there is none, or if the order is for another unit than the one asked.
        """
        return nearest(self._frame, self._orders, order)
