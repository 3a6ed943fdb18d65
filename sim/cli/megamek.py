"""`--megamek`, which every command takes."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

VARIABLE = "SANGAR_MEGAMEK"

_Option = Annotated[
    str | None,
    typer.Option("--megamek", metavar="DIR", help=f"Your MegaMek folder; or set {VARIABLE}."),
]


def taking_megamek(command: Callable[..., None]) -> Callable[..., None]:
    """The option stands in for the variable while the command runs, so its workers see it too."""

    @wraps(command)
    def run(megamek: str | None = None, **arguments: Any) -> None:
        before = os.environ.get(VARIABLE, "")
        os.environ[VARIABLE] = megamek or before
        try:
            command(**arguments)
        finally:
            os.environ[VARIABLE] = before

    signature = inspect.signature(command)
    only = inspect.Parameter.KEYWORD_ONLY
    option = inspect.Parameter("megamek", only, default=None, annotation=_Option)
    vars(run)["__signature__"] = signature.replace(
        parameters=[*signature.parameters.values(), option]
    )
    run.__annotations__ = {**command.__annotations__, "megamek": _Option}
    return run
