// Holds each shipped pack to the programs that are installed. Name programs to check only those.
// Every example must get its verdict, and every verb that the pack does not know must ask. Each example of a read that
// needs no other machine is then run with no sandbox, and must leave the project as it was.
import { createService } from '@verbport/mcp-server';
import { shippedPacks } from '@verbport/packs';
import { isSetupError } from '@verbport/schema-core';
import { type OpenSource, openSource } from '@verbport/sources';
import { printTable } from '@verbport/test-kit';
import { changesBetween } from '../help-programs/folder-contents.js';
import { prepareProject } from './project.js';

const wanted = process.argv.slice(2);
const project = await prepareProject();
const faults: string[] = [];
const rows: (string | number)[][] = [];

for (const { name, programs } of shippedPacks()) {
  const total = { programs: 0, verbs: 0, examples: 0, reads: 0, unknown: [] as string[] };
  for (const program of programs.filter((one) => wanted.length === 0 || wanted.includes(one))) {
    const source = await openInstalled(program);
    if (!source) continue;
    const service = createService({ sources: [source], settings: { maskOutput: true }, onWarning: () => {} });
    const [surface, connection] = [await service.ready, service.connect()];
    total.programs++;
    total.verbs += surface.entries.length;
    for (const entry of surface.entries.filter((one) => !surface.view(one).isDeclared)) {
      total.unknown.push(entry.id);
      if (surface.view(entry).standing.action === 'allow') faults.push(`${entry.id} is unknown, and runs unasked.`);
    }
    for (const [verdict, lines] of Object.entries<readonly string[]>({ ...source.pack?.examples })) {
      for (const command of lines) {
        const { decision, effect, message } = await connection.explain({ command });
        const isRight = verdict === 'read' ? decision === 'allow' && effect === 'read' : decision === verdict;
        total.examples++;
        if (!isRight) faults.push(`${command}: wanted ${verdict}, got ${decision} (${message ?? effect}).`);
        if (!isRight || verdict !== 'read' || !project.canRun(command)) continue;
        const before = project.state();
        const result = await connection.callTool('execute_read', { command });
        total.reads++;
        if (result.isError) faults.push(`${command} failed: ${JSON.stringify(result.content)}`);
        const changed = changesBetween(before, project.state());
        if (changed.length > 0) faults.push(`${command} changed the project: ${changed.join(', ')}`);
      }
    }
    await service.close();
  }
  const { verbs, examples, reads, unknown } = total;
  rows.push([name, `${total.programs} of ${programs.length}`, verbs, examples, reads, unknown.join(', ')]);
}

await project.close();
printTable(['Pack', 'Programs installed', 'Verbs', 'Examples judged', 'Reads run', 'Verbs that it lacks'], rows);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

async function openInstalled(program: string): Promise<OpenSource | undefined> {
  const description = { command: [program], cwd: project.folder, ...project.keysOf(program) };
  try {
    return await openSource(description, { guard: true, sandbox: false, cacheFolder: false, onWarning: () => {} });
  } catch (error) {
    if (!isSetupError(error)) throw error;
    if (error.code !== 'program_not_found') faults.push(`${program} cannot be read: ${error.message}`);
    return undefined;
  }
}
