import json
import optparse

put = optparse.OptionParser(usage="%prog [options] KEY [FILES...]", prog="shop")
put.add_option("-l", "--label", help="a label")
put.add_option("--tag", action="append", help="a tag; can be used multiple times")
put.add_option("--force", action="store_true", help="overwrite")
put.add_option("-x", help="an extra")
options, (key, *files) = put.parse_args()
print(json.dumps({"path": [], "values": {**vars(options), "key": key, "files": files}}))
