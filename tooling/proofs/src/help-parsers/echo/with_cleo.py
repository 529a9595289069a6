import json

from cleo.application import Application
from cleo.commands.command import Command
from cleo.helpers import argument, option


class Put(Command):
    name = "order put"
    description = "Store files."
    arguments = [argument("key", "A key."), argument("files", "The files.", optional=True, multiple=True)]
    options = [
        option("label", "l", "A label.", flag=False),
        option("tag", None, "A tag.", flag=False, multiple=True),
        option("cache", None, "Use the cache."),
    ]

    def handle(self):
        values = {**self.io.input.arguments, **self.io.input.options}
        print(json.dumps({"path": ["order", "put"], "values": values}))


shop = Application("shop")
# Its other built-in options silence the command or run in its place.
shop.definition.set_options([shop.definition.option(name) for name in ("help", "verbose")])
shop.add(Put())
shop.run()
