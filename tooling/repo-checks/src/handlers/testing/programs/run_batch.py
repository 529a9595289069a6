import json
import os
import sys


def run_batch(parse):
    """With SHOP_CALLS set, parses each call in that file and prints what every handler received."""
    if 'SHOP_CALLS' not in os.environ:
        return parse(sys.argv[1:])
    results = []
    with open(os.environ['SHOP_CALLS'], encoding='utf-8') as file:
        for call in json.load(file):
            try:
                results.append(parse(call['argv']))
            except (Exception, SystemExit):
                results.append(None)
    print('\n' + json.dumps(results))
