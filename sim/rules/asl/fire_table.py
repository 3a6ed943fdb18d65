"""Reading the Infantry Fire Table. Pure: odds run the same steps."""

from typing import Final, Literal, NamedTuple

from sim.model.derived import derived
from sim.model.figures import Figures, Modifier
from sim.model.shots import Attack
from sim.rules.shared import strength
from sim.rules.shared.rolls import Roll

CLAUSE: Final = "asl.fire-table"
LAST_ROW: Final = 15
LOWEST_ROLL: Final = 2


class Result(NamedTuple):
    text: str
    kind: Literal["KIA", "K", "MC", "PTC", "-"]
    number: int  # how many die, or what the morale check adds


@derived
def result(rules: Figures, column: int, final: int) -> Result:
    row = min(max(final, 0), LAST_ROW)
    text: str = rules[f"{CLAUSE}.rows.{row}"][column] if column >= 0 else "-"
    if text.endswith("KIA"):
        return Result(text, "KIA", int(text[:-3]))
    if text.startswith("K/"):
        return Result(text, "K", int(text[2:]))
    if text.endswith("MC"):
        return Result(text, "MC", 0 if text == "NMC" else int(text[:-2]))
    return Result(text, "PTC" if text == "PTC" else "-", 0)


def after_cowering(rules: Figures, column: int, cowers: bool, rolled: Roll) -> int:
    """Men with no leader drop a column on doubles."""
    lost: int = rules.asl_firepower_cower_columns if cowers and rolled.doubles else 0
    return column - lost


@derived
def heading(rules: Figures, column: int) -> int:
    """The firepower at the top of a column."""
    return int(rules.asl_fire_table_firepower[column]) if column >= 0 else 0


def is_critical(attack: Attack, original: int) -> bool:
    """A gun's critical hit was settled by its roll to hit; any other HE has one on a 2."""
    return attack.critical or (attack.he and attack.blow != "shell" and original == LOWEST_ROLL)


def beyond_the_table(rules: Figures, firepower: float) -> Modifier | None:
    """What a critical hit gains from firepower past the last column."""
    key = "asl.critical-hit.extra-firepower"
    steps = int(
        (firepower - rules.asl_fire_table_firepower[-1]) // rules.asl_critical_hit_extra_firepower
    )
    return rules.quote(key, -steps, "firepower beyond the table") if steps > 0 else None


def can_level_sangar(rules: Figures, attack: Attack) -> bool:
    """Whether a KIA from this attack takes the sangar too (sangar.kia)."""
    heavy = attack.he and strength.calibre(rules, attack) >= rules.sangar_kia_calibre
    return attack.blow == "charge" or bool(heavy)
