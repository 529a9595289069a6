const { Args, Command, Flags } = require('@oclif/core');

module.exports = class Sync extends Command {
  static args = { target: Args.string() };
  static aliases = ['up'];
  static baseFlags = { profile: Flags.string({ char: 'p' }) };
  static flags = {
    env: Flags.string({ char: 'e', options: ['staging', 'production', 'test'], default: 'staging' }),
    mode: Flags.string({ options: ['keep', 'delete'], default: 'delete' }),
    prune: Flags.boolean({ allowNo: true, default: true }),
    'skip-tests': Flags.boolean({ char: 's' }),
    'dry-run': Flags.boolean({ char: 'n' }),
    force: Flags.boolean({ char: 'f' }),
    tag: Flags.string({ char: 't', multiple: true, allowStdin: true }),
  };

  async run() {
    const { args, flags } = await this.parse(Sync);
    return { verb: 'sync', ...args, ...flags, skip_tests: flags['skip-tests'], dry_run: flags['dry-run'] };
  }
};
