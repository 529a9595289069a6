import argparse
import json

shop = argparse.ArgumentParser(prog="shop")
shop.add_argument("--profile", help="whose shop")
commands = shop.add_subparsers(dest="command", required=True)
commands.add_parser("drop", help="drop everything")
put = commands.add_parser("put", aliases=["p"], help="store files")
put.add_argument("key")
put.add_argument("files", nargs="*")
put.add_argument("-l", "--label", help="a label")
put.add_argument("--tag", nargs="+", help="tags")
put.add_argument("--when", nargs="?", const=True, help="perhaps a time")
put.add_argument("--size", choices=["small", "large"], help="a size")
put.add_argument("--force", action="store_true", help="overwrite")
put.add_argument("--cache", action=argparse.BooleanOptionalAction, help="use the cache")
put.add_argument("-x", help="an extra")
values = vars(shop.parse_args())
print(json.dumps({"path": [values.pop("command")], "values": values}))
