import click

from run_batch import run_batch


@click.group()
@click.option('-p', '--profile')
def shop(profile):
    pass


@shop.command()
def purge():
    return {'verb': 'purge'}


@shop.command(context_settings={'show_default': True})
@click.argument('target', required=False)
@click.option('-e', '--env', type=click.Choice(['staging', 'production', 'test']), default='staging')
@click.option('--mode', type=click.Choice(['keep', 'delete']), default='delete')
@click.option('--prune/--no-prune', default=True)
@click.option('-s', '--skip-tests', is_flag=True)
@click.option('-n', '--dry-run', is_flag=True)
@click.option('-f', '--force', is_flag=True)
@click.option('-t', '--tag', multiple=True, help='can be repeated')
@click.option('-c', '--color', is_flag=False, flag_value='auto')
def sync(**values):
    return {'verb': 'sync', **values, **click.get_current_context().parent.params}


run_batch(lambda argv: shop.main(argv, 'shop', standalone_mode=False))
