import json
from typing import Optional

import typer

shop = typer.Typer(add_completion=False)
root = {}


@shop.callback()
def main(profile: Optional[str] = typer.Option(None, help="Whose shop.")):
    root["profile"] = profile


@shop.command(help="Store files.")
def put(
    key: str = typer.Argument(help="Where."),
    files: Optional[list[str]] = typer.Argument(None, help="What."),
    label: str = typer.Option(..., "--label", "-l", help="A label."),
    count: int = typer.Option(3, help="How many."),
    cache: bool = typer.Option(True, help="Use the cache."),
    x: Optional[str] = typer.Option(None, "-x", help="An extra."),
):
    print(json.dumps({"path": ["put"], "values": {**locals(), **root}}))


shop(prog_name="shop")
