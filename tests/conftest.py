import os

# Some tests plant faults by monkeypatching, which a `make fast` build would ignore.
os.environ["SANGAR_COMPILE"] = "0"
