"""The faults in a project's own definitions. Each is reported once, where it is written."""

from collections.abc import Iterator

from cardwright.diagnostics import Diagnostic
from cardwright.model.blanks import written_span
from cardwright.project.project import Project


def definition_problems(project: Project) -> Iterator[Diagnostic]:
    compiler, notation = project.compiler, project.definition.notation
    keywords = {keyword.key: keyword for keyword in project.definition.vocabulary.keywords}
    for written in project.settings.mechanics:
        if written.kind != "keywords" or not written.texts or compiler.language is None:
            continue
        for number, reading in compiler.language.read_definition(
            keywords[written.key], compiler.names
        ).items():
            source = written.texts[number]
            plain = notation.read(source.text)
            for problem in reading.problems:
                span = written_span(plain.text, project.rules, problem.start, problem.end)
                place = source.span(*plain.source(*span))
                yield Diagnostic(problem.code, problem.message, problem.help, place, problem.severity)
