const { Builtins, Cli, Command, Option } = require('clipanion');

class Put extends Command {
  static paths = [['order', 'put']];
  static usage = Command.Usage({ description: 'Store a file', category: 'Order commands' });
  key = Option.String();
  file = Option.String({ required: false });
  label = Option.String('-l,--label', { description: 'A label' });
  force = Option.Boolean('--force', { description: 'Overwrite' });

  async execute() {
    const { key, file, label, force } = this;
    console.log(JSON.stringify({ path: ['order', 'put'], values: { key, file, label, force } }));
  }
}

class Drop extends Command {
  static paths = [['drop']];
  static usage = Command.Usage({ description: 'Drop everything' });

  async execute() {
    console.log('{ "path": ["drop"] }');
  }
}

Cli.from([Put, Drop, Builtins.HelpCommand], { binaryName: 'shop' }).runExit(process.argv.slice(2));
