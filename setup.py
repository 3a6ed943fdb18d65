"""Compiles the core with mypyc where there is a C compiler. All else is in pyproject.toml."""

import os
import re
import shutil
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGES = {"sim": "sim", "sangar_agents": "agents"}
CORE = ("sim/board", "sim/model", "sim/rules", "sim/engine", "sim/lab/rl", "sangar_agents")
OUTSIDE_THE_LOOP = {
    "rules/odds/*", "planner/*", "board/generate.py", "human.py", "hold.py", "random_orders.py",
    "rl/encoding.py", "rl/environment.py", "rl/nearest.py", "rl/opening.py",
}  # fmt: skip
# mypyc loses a msgspec record's options and field types, and has no cached_property. A module can
# also opt out, with the comment "# Not compiled:" and the reason.
STAYS_PLAIN = re.compile(
    r"^class \w+\(\s*(msgspec\.)?(Struct|Record|Event)\b|@cached_property|^# Not compiled:", re.M
)
FLAGS = ["-fvisibility=hidden", "-fno-plt", "-Wno-error"]  # quicker calls; any compiler will do
NEEDS = ["mypy==2.5.0", "msgspec>=0.19", "simpy>=4.1"]  # what its type check must see
# Stubs that a developer happens to have must not change the code that is made.
CHECKS = """[mypy]
ignore_missing_imports = True
follow_imports = silent
[mypy-networkx.*,numpy.*,scipy.*,pyarrow.*,rich.*,jinja2.*,ruamel.*,structlog.*,typer.*,bs4.*]
follow_imports = skip
follow_imports_for_stubs = True
[mypy-distributed.*,pettingzoo.*,gymnasium.*]
follow_imports = skip
"""


def can_compile() -> bool:
    if os.environ.get("SANGAR_COMPILE") == "0":
        return False
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()
    probe = [*compiler, "-I", sysconfig.get_path("include"), "-fsyntax-only", "-xc", "-"]
    try:
        tried = subprocess.run(probe, input=b"#include <Python.h>", capture_output=True)
    except OSError:
        return False
    return tried.returncode == 0


def generated(stage: Path) -> list[Extension]:
    """mypyc names a module by its path, so it works on a copy laid out as it is installed."""
    from mypyc.build import mypycify

    shutil.rmtree(stage, ignore_errors=True)
    for package, folder in PACKAGES.items():
        shutil.copytree(folder, stage / package, ignore=shutil.ignore_patterns("__pycache__"))
    with chdir(stage):
        files = sorted(file for folder in CORE for file in Path(folder).rglob("[a-z]*.py"))
        files = [file for file in files if not any(map(file.match, OUTSIDE_THE_LOOP))]
        core = [str(file) for file in files if not STAYS_PLAIN.search(file.read_text("utf-8"))]
        Path("mypy.ini").write_text(CHECKS, "utf-8")
        return mypycify(
            core,
            opt_level="2",
            debug_level="0",
            multi_file=True,
            target_dir=str(stage / "c"),
            group_name="sim._core",
        )


def in_lots(library: Extension, lots: int) -> None:
    """Each module's C reads one huge header, so they are compiled as one file for each core."""
    modules = [Path(name) for name in library.sources if Path(name).name.startswith("__native")]
    modules.sort(key=lambda file: file.stat().st_size)
    library.sources = [name for name in library.sources if Path(name) not in modules]
    library.extra_compile_args = [*library.extra_compile_args, *FLAGS]
    library.include_dirs += [str(modules[0].parent), str(modules[0].parent / "sim")]
    for lot in range(lots):
        path = modules[0].with_name(f"lot{lot}.c")
        path.write_text("".join(f'#include "{file}"\n' for file in modules[lot::lots]), "utf-8")
        library.sources.insert(0, str(path))


class Compile(build_ext):
    """mypyc runs here and not on import, since pip reads this file several times."""

    def run(self) -> None:
        if self.editable_mode:  # a build would shadow the source that is being edited
            self.extensions = []
            return
        self.distribution.ext_modules = generated(Path(self.build_temp).resolve() / "mypyc")
        in_lots(self.distribution.ext_modules[0], os.cpu_count() or 1)
        self.swig_opts = None
        self.finalize_options()
        super().run()

    def build_extensions(self) -> None:
        one_by_one = self.compiler.compile

        def at_once(sources: list[str], **options: object) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return list(pool.map(lambda file: one_by_one([file], **options)[0], sources))

        self.compiler.compile, self.parallel = at_once, os.cpu_count()
        super().build_extensions()


if can_compile():
    stand_in = Extension("sim._core__mypyc", [])
    setup(ext_modules=[stand_in], cmdclass={"build_ext": Compile}, setup_requires=NEEDS)
else:
    setup()
