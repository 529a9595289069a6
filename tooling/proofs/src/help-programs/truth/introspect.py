"""Starts a Python program as far as its parser, and prints the parser's commands and long options as JSON."""

import argparse
import json
import os
import runpy
import sys

commands, others, opaque = [], [], []


def add(path, options):
    # An option counts once, under the first of its long spellings.
    named = [(next((flag for flag in flags if flag.startswith("--")), "--help"), needs) for flags, needs in options]
    needs = {flag: needs for flag, needs in named if flag != "--help"}
    commands.append({"path": path, "needsValue": needs})


def finish():
    print(json.dumps({"commands": commands, "others": others, "opaque": opaque}), flush=True)
    os._exit(0)


def read_argparse(parser, path):
    groups = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
    shown = [action for action in parser._actions if action.help != argparse.SUPPRESS]
    if not groups:
        return add(path, [(action.option_strings, action.nargs not in (0, "?", "*")) for action in shown])
    others.append(" ".join(path))
    seen = []
    for name, child in groups[0].choices.items():
        if child not in seen and name != "help":
            read_argparse(child, [*path, name])
        seen.append(child)


def read_click(command, path):
    if not hasattr(command, "commands"):
        options = [p for p in command.params if p.param_type_name == "option" and not p.hidden]
        return add(path, [(p.opts + p.secondary_opts, not (p.is_flag or p.count)) for p in options])
    others.append(" ".join(path))
    for name, child in command.commands.items():
        if not child.hidden:
            read_click(child, [*path, name])


def read_pip():
    from pip._internal.commands import commands_dict, create_command

    others.append("")
    for name in commands_dict.keys() - {"help"}:
        command = create_command(name)
        shown = [option for option in command.parser.option_list_all if option.help != "SUPPRESSHELP"]
        for action in list(command.handler_map()) or [None]:
            add([name, action] if action else [name], [(option._long_opts, option.takes_value()) for option in shown])
    finish()


def intercept():
    argparse.ArgumentParser.parse_known_args = lambda parser, *_, **__: (read_argparse(parser, []), finish())
    try:
        import click
        import typer
    except ImportError:
        return
    click.Command.main = lambda command, *_, **__: (read_click(command, []), finish())
    typer.Typer.__call__ = lambda app, *_, **__: (read_click(typer.main.get_command(app), []), finish())


program = sys.argv[1]
if os.path.basename(program) == "pip":
    read_pip()
intercept()
sys.argv = [program, "--help"]
runpy.run_path(program, run_name="__main__")
