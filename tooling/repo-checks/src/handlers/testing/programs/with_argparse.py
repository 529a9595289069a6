import argparse

from run_batch import run_batch

shop = argparse.ArgumentParser(prog='shop', fromfile_prefix_chars='@')
shop.add_argument('-p', '--profile')
verbs = shop.add_subparsers(required=True)
verbs.add_parser('purge', aliases=['zap'], help='Purge').set_defaults(verb='purge')
sync = verbs.add_parser('sync', aliases=['up'], help='Sync')
sync.set_defaults(verb='sync')
sync.add_argument('target', nargs='?')
shown = '(default: %(default)s)'
sync.add_argument('-e', '--env', choices=['staging', 'production', 'test'], default='staging', help=shown)
sync.add_argument('--mode', choices=['keep', 'delete'], default='delete', help=shown)
sync.add_argument('--no-prune', dest='prune', action='store_false')
sync.add_argument('-s', '--skip-tests', action='store_true')
sync.add_argument('-n', '--dry-run', action='store_true')
sync.add_argument('-f', '--force', action='store_true')
sync.add_argument('-t', '--tag', action='append', help='can be repeated')
sync.add_argument('-c', '--color', nargs='?')

run_batch(lambda argv: vars(shop.parse_args(argv)))
