const { Command } = require('@oclif/core');

module.exports = class extends Command {
  static aliases = ['zap'];

  async run() {
    return { verb: 'purge' };
  }
};
