#!/usr/bin/env bash
# Build the compiled wheel, install it away from the checkout, and use it as a stranger would: from a folder
# that has an agents.py and a scenarios/ of its own.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/source" "$scratch/user" "$scratch/user/scenarios"
cp -r "$root"/{pyproject.toml,setup.py,README.md,LICENSE,sim,agents,scenarios} "$scratch/source"
"${PYTHON:-python3}" -m venv "$scratch/env"
pip="$scratch/env/bin/pip --quiet"
$pip wheel --no-deps --wheel-dir "$scratch" "$scratch/source"
$pip install --constraint "$root/constraints.txt" "$scratch"/sangar-*.whl
rm -r "$scratch/source"

cd "$scratch/user"
cat > agents.py <<'AGENT'
import sim

class Idle(sim.Agent):
    def decide(self, view, decision):
        return sim.Pass()
AGENT
sangar="$scratch/env/bin/sangar"
$sangar --version | grep -q '(compiled)'
"$scratch/env/bin/python" "$root/tools/record.py"
# Compiled classes must be marked before they can be copied or subclassed, so those tests run here too.
PYTHONPATH=$(echo "$scratch"/env/lib/python*/site-packages) "$root/.venv/bin/pytest" -q \
  "$root"/tests/{lab/test_copies.py,lab/test_house_rules.py,engine/test_fourth_system.py,test_public_numbers.py}
$sangar batch outpost -n 8 --json > /dev/null
$sangar batch outpost -n 4 --agent red=agents.py:Idle --out idle --json > /dev/null
$sangar report idle > /dev/null
$sangar check > /dev/null
$sangar run outpost --log battle.jsonl > /dev/null
$sangar replay battle.jsonl --html battle.html > /dev/null
test -s battle.html
test -f "$scratch"/env/lib/python*/site-packages/sim/py.typed
echo "The wheel works."
