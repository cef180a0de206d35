"""The `cardwright` command. A subcommand's module is imported only when it runs."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

COMMANDS = {
    "new": ("new", "Start a project."),
    "check": ("check", "Check cards and decks."),
    "build": ("build", "Check a set, then write its effects and its gallery."),
    "compile": ("compile", "Write a set's effects bundle alone."),
    "explain": ("explain", "Say what a line of card text means, or why it can't be read."),
    "deck": ("deck", "Show a deck against each limit, with its curve and odds."),
    "serve": ("serve", "Show the gallery, rebuilt on each save."),
    "print": ("print", "Make sheets of cards to cut out."),
    "export": ("export", "Write a set in another program's format."),
    "diff": ("diff", "List what changed between two versions of a set."),
    "import": ("import_", "Turn a spreadsheet into a project."),
    "schema": ("schema", "Write JSON Schemas for cards, decks and effects."),
    "test": ("test", "Run scenarios."),
    "simulate": ("simulate", "Have bots play decks against each other, and report."),
    "balance": ("balance", "Measure which cards are too strong or too weak, and what they should cost."),
    "play": ("play", "Play a match in the terminal."),
    "replay": ("replay", "Retell a saved match."),
    "stats": ("stats", "Show a set's curve, rarities, colours, counters and statuses."),
    "lsp": ("lsp", "Serve an editor, as a language server."),
}
"""Each command's module, which defines `command`, and its line in `--help`."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f".{COMMANDS[cmd_name][0]}", __package__).command
        command.name = cmd_name
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            near = get_close_matches(args[0], COMMANDS, 1)
            ctx.fail(f"No such command '{args[0]}'." + "".join(f" Did you mean '{name}'?" for name in near))
        return super().resolve_command(ctx, args)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        """From the table, since click's own way would import every command."""
        from click.shell_completion import CompletionItem

        names = [name for name in COMMANDS if name.startswith(incomplete)]
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [*(CompletionItem(name, help=COMMANDS[name][1]) for name in names), *options]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def main(self, *arguments: Any, **options: Any) -> Any:
        """What the system refuses, such as room on a disk, is told in one line wherever it strikes."""
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            with suppress(OSError):
                click.echo(f"Error: {where}{error.strerror or error}", err=True)
            try:
                sys.stdout.flush()
            except OSError:  # or Python would try again as it exits, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:
        from cardwright.diagnostics import DiagnosticError
        from cardwright.sources.opened import noting_reads

        try:
            with noting_reads():
                return super().invoke(ctx)
        except DiagnosticError as error:
            from .common import report

            report(error.diagnostics, ctx.meta.get("cardwright.root"))
            ctx.exit(1)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="cardwright", prog_name="cardwright")
def cli() -> None:
    """Check, compile, play and publish card games whose printed text is the program."""


def main() -> None:
    # A set is many small objects that all stay alive; looking for cycles as often as usual is wasted.
    # A check or a build makes hardly any, and ends soon, so it can leave them longer still.
    gc.set_threshold(1_000_000 if sys.argv[1:2] in (["check"], ["build"]) else 100_000)
    # Python would search them all as it exits, to free memory that the system is about to take back.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or pipe gets UTF-8 in any locale; a terminal gets what it can show.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    cli(prog_name="cardwright")
