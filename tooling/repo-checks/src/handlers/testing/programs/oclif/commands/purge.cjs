const { Command } = require('@oclif/core');

module.exports = class extends Command {
  async run() {
    return { verb: 'purge' };
  }
};
