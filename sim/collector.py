"""The garbage collector of a process that is ours alone: a command's, or a worker's."""

import gc

_BETWEEN_COLLECTIONS = 20_000  # new objects; a battle frees nearly all of its own by itself


def settle() -> None:
    """The modules are here to stay, so the collector need not keep walking them."""
    gc.freeze()
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    gc.enable()
