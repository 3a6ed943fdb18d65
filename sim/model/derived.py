"""Tables worked out from the rules' figures. Each set of figures keeps its own."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

from sim.model.figures import Figures

F = TypeVar("F", bound=Callable[..., Any])

_ANSWERS_CACHED: Final = 1 << 11  # in each table


def derived(work_out: F) -> F:
    """Cache a function that reads nothing but the figures and its other, positional arguments."""

    def cached(rules: Figures, *question: object) -> Any:
        table = rules._derived[work_out]
        try:
            return table[question]
        except KeyError:
            if len(table) >= _ANSWERS_CACHED:
                table.clear()
        answer = table[question] = work_out(rules, *question)
        return answer

    return cast(F, cached)
