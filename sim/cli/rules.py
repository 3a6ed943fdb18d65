"""`sangar rules`."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from sim.cli.common import JsonOption, RulesOption, print_json, say
from sim.errors import Fault, InputError
from sim.formats import catalogue, rule_files
from sim.formats.case_file import cases_beside, load_cases
from sim.formats.case_index import cases_by_clause
from sim.formats.clauses import Clause, clauses_with
from sim.formats.typed_yaml.words import fold, shown, suggestion
from sim.model.scenario import house_figures
from sim.report.rule_text import clause_lines, figures_of, manual


def rules(
    query: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="A clause, part of an id, or a book reference: F8"),
    ] = None,
    whole: Annotated[bool, typer.Option("--manual", help="Print the manual, in Markdown.")] = False,
    rules: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the clauses with their origins and cases, or explain one."""
    if whole and not as_json:
        say(manual().removesuffix("\n"))
        return
    files = rule_files.load(rules or ())
    figures = {**catalogue.figures(), **house_figures(files)}
    found, cases = _found(query, clauses_with(files)), cases_by_clause()
    for case in (
        case
        for path in cases_beside(rules or ())
        for case in load_cases(path, rule_files.as_settings(rules))
    ):
        for name in case.clauses:
            cases.setdefault(name, []).append(case.name)
    if as_json:
        print_json(
            [_as_json(name, clause, cases.get(name, []), figures) for name, clause in found.items()]
        )
    elif len(found) == 1:
        ((name, clause),) = found.items()
        say(clause_lines(name, clause, cases.get(name, []), figures))
    else:
        say(f"{'clause':<28}origin  cases  book")
        for name, clause in found.items():
            count = len(cases.get(name, ()))
            say(f"{name:<28}{clause.origin:<6}  {count:>5}  {clause.book}".rstrip())
        say("S: stated by a source text. B: base game. H: house rule.")
        say("`sangar rules ID` explains one, with its parameters.")


def _found(query: str | None, known: Mapping[str, Clause]) -> dict[str, Clause]:
    words = fold(query or "")
    if words in known:
        return {words: known[words]}
    found = {n: c for n, c in known.items() if words in n or words in fold(c.book)}
    if not found:
        raise InputError(Fault(f"no clause fits {shown(query)}", fix=suggestion(words, known)))
    return found


def _as_json(
    name: str, clause: Clause, cases: list[str], figures: Mapping[str, Any]
) -> dict[str, object]:
    return {
        "id": name,
        "origin": clause.origin,
        "cases": len(cases),
        "book": clause.book,
        "text": clause.text,
        "rulings": clause.rulings,
        "unverified": clause.unverified,
        "parameters": figures_of(name, figures),
    }
