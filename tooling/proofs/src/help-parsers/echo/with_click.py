import json

import click


@click.group()
@click.option("--profile", help="Whose shop.")
def shop(profile):
    pass


@shop.command(help="Store files.")
@click.argument("key")
@click.argument("files", nargs=-1)
@click.option("-l", "--label", help="A label.")
@click.option("--tag", multiple=True, help="A tag. Can be repeated.")
@click.option("--pair", type=(str, str), help="Two values.")
@click.option("--count", type=click.IntRange(-1000, 1000), help="How many.")
@click.option("--size", type=click.Choice(["small", "large"]), help="A size.")
@click.option("--cache/--no-cache", help="Use the cache.")
@click.option("-x", help="An extra.")
@click.pass_context
def put(context, **values):
    print(json.dumps({"path": ["put"], "values": {**context.parent.params, **values}}))


shop(prog_name="shop")
