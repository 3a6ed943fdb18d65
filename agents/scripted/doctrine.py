"""The weights. Every score is in victory points, so that options of any kind can be compared."""

from typing import Final

DOCTRINE: Final = {
    # Fire missions
    "least_mission": 0.02,  # what a shell must promise
    "friends": 2.0,  # the harm to a friend, against the same to an enemy
    "ranging": 0.4,  # a shell on an objective or work, whoever is there
    "counter_battery": 1.0,  # the harm to a gun, against the same to anything else
    "smoke": 0.12,  # a screen, for each unit that advances behind it
    "flares": 0.8,
    "mines": 0.3,  # times the worth of the unit that is coming
    "random_missions": 0,  # 1 picks them blindly
    # Direct fire
    "targets": 2,  # how many of the likeliest it works out in full
    "opportunity": 0.15,  # the share of a distant mover that defensive fire must promise
    "ambush": 0.3,  # the share of its target that a hidden unit's first shot must promise
    # Occupancy
    "sangars": 1.0,  # what cover is worth; 0 makes no choice about works at all
    "guard_radius": 4,  # how far from its objective a unit will hold a work
    # Manoeuvre
    "guard": 0.6,  # keeping an objective, against taking one
    "caution": 0.25,  # how much defenders put a unit off an objective
    "creep": 0,  # the turns to spare at which infantry closes a hex at a time
    "stand": 0.5,  # halting to shoot
    "hunt": 0.1,  # going after the enemy, for a unit with nothing else to do
    "stand_off": 13,  # how far guns keep from the fight, in hexes
    "scoot": 1.0,  # moving a gun that has been found
    "overrun_risk": 0.06,  # the share of a tank that each defender puts at stake
    "odds": 2.2,  # the superiority needed to advance into close combat
}

# The parts of a plan. What a doctrine does not fix, the side chooses for itself.
CHOICES: Final = {
    "route": ("direct", "covered", "left", "right", "far-left", "far-right"),
    "pace": ("steady", "rush", "wait", "late"),
    "effort": ("spread", "left", "centre", "right"),
    "stance": ("hold", "shift", "attack"),
    "guns": ("close", "back", "stay"),
    "fire": ("free", "together", "guns"),
}

# The weights that are worth a search, and between what values.
RANGES: Final = {
    "counter_battery": (0.3, 3.0),
    "smoke": (0.0, 0.8),
    "opportunity": (0.05, 0.5),
    "ambush": (0.0, 0.6),
    "guard": (0.2, 1.5),
    "caution": (0.0, 1.5),
    "stand": (0.0, 2.0),
    "stand_off": (6.0, 16.0),
    "odds": (0.7, 3.0),
}
