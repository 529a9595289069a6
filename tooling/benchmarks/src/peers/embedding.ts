import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bareEnv, installPackages, scratchFolder } from '@verbport/test-kit';
import { type Findings, interleave, median, type Row, runDirectly, show, timed } from './measure.js';

const ROUNDS = 100;

const program = (imports: string, mcp: string): string => `import { program } from 'commander';
${imports}
program.command('greet').action(() => console.log('hello'));
${mcp}
program.parse();`;

const FILES = {
  'bare.cjs': '',
  'without.mjs': program('', ''),
  'with.mjs': program(
    "import { fromCommander } from '@verbport/adapters-commander';\nimport { serveSelf } from '@verbport/mcp-server/self';",
    "program.command('mcp').action(() => serveSelf(fromCommander(program, { omit: ['mcp'] })));",
  ),
  'inside.mjs': program(
    '',
    `program.command('mcp').action(async () => {
      const { fromCommander } = await import('@verbport/adapters-commander');
      const { serveSelf } = await import('@verbport/mcp-server/self');
      await serveSelf(fromCommander(program, { omit: ['mcp'] }));
    });`,
  ),
};

/** What the imports behind an `mcp` command add to a program's other commands, as a share of bare Node's start. */
export async function measureEmbedding(): Promise<Findings> {
  const place = { cwd: authorsProject(), env: bareEnv() };
  const run = (file: keyof typeof FILES) => () => timed(() => runDirectly([process.execPath, file, 'greet'], place));
  const times = await interleave(ROUNDS, {
    bare: run('bare.cjs'),
    without: run('without.mjs'),
    with: run('with.mjs'),
    inside: run('inside.mjs'),
  });
  const row = (measure: string, measured: readonly number[]): Row => {
    const added = median(measured.map((time, round) => time - (times.without[round] ?? Number.NaN)));
    const share = (100 * added) / median(times.bare);
    const result = `${show(share, 1)}% of bare Node's start: ${show(added, 1)} ms of ${show(median(times.bare))}`;
    return { measure, result, target: 'under 5%', isMet: share < 5 };
  };
  return {
    rows: [
      row('What `mycli mcp` adds to other commands', times.with),
      row('The same, with both imports inside its action', times.inside),
    ],
  };
}

function authorsProject(): string {
  const folder = scratchFolder(FILES);
  const ours = fileURLToPath(new URL('../../node_modules/', import.meta.url));
  const homes = {
    commander: join(installPackages(['commander@14.0.3']), 'node_modules'),
    '@verbport/adapters-commander': ours,
    '@verbport/mcp-server': ours,
  };
  for (const [name, home] of Object.entries(homes)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(home, name)), link, 'junction');
  }
  return folder;
}
