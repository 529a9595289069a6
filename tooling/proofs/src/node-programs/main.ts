// Reads published programs through the console, checks each catalog against the program's own help, and makes real calls.
// Executables may be named, to try only those.
import { PUBLISHED_CALLS } from '@verbport/test-kit';
import { type Comparison, compareCommands, compareFlags } from './own-help.js';
import { install, PROGRAMS } from './programs.js';
import { findAndRun, inspect } from './through-console.js';

const named = process.argv.slice(2);
const programs = PROGRAMS.filter(({ bin }) => named.length === 0 || named.includes(bin));
const faults: string[] = [];

function row(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function share(bin: string, { listed, missing }: Comparison): string {
  faults.push(...missing.map((name) => `${bin}: its help lists ${name}, and the catalog does not`));
  return `${listed - missing.length} of ${listed}`;
}

row('Program', 'Adapter', 'Verbs', 'Gaps', 'Commands in its help', 'Flags in its help', 'First read');
row('---', '---', '--:', '--:', '--:', '--:', '--:');
for (const program of programs) {
  const { bin, packages } = program;
  const installed = install(program);
  const start = performance.now();
  const { adapter, verbs, gaps } = inspect(installed);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const commands = await compareCommands(bin, installed, verbs);
  const flags = await compareFlags(installed, verbs);
  if (commands.listed === 0) faults.push(`${bin}: no command was seen in its help, so nothing was compared`);
  faults.push(...gaps.map(({ path, reason }) => `${bin} ${path.join(' ')}: ${reason}`));
  row(packages[0] ?? bin, adapter, verbs.length, gaps.length, share(bin, commands), share(bin, flags), `${seconds} s`);
}

console.log();
row('Search', 'Command', 'Rank', 'Arguments', 'Result');
row('---', '---', '--:', '---', '---');
for (const program of programs) {
  const call = PUBLISHED_CALLS.find(({ bin }) => bin === program.bin);
  if (!call) continue;
  const { rank, fault } = await findAndRun(install(program, call.files), call);
  if (fault) faults.push(`${call.command}: ${fault}`);
  const done = `wrote ${call.writes[0]}${call.leavesOut ? `, and no ${call.leavesOut}` : ''}`;
  row(call.query, `\`${call.command}\``, rank, `\`${JSON.stringify(call.arguments)}\``, fault ? 'failed' : done);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
