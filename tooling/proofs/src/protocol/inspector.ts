import { join } from 'node:path';
import { CONSOLE, printTable, scratchFolder, startListening } from '@verbport/test-kit';
import { runOutside } from './outside-tools.js';

const SERVE = [CONSOLE, 'serve', '--example', '--surface', 'full'];
const LIST = ['--method', 'tools/list', '--strict'];
const CALL = ['--method', 'tools/call', '--tool-name', 'execute', '--tool-arg', 'command=books client list'];

/** Lists and calls tools with the official inspector, over each transport and in each era. Gives a line for each fault. */
export async function checkInspector(): Promise<string[]> {
  const http = await startListening([...SERVE, '--http', '0'], { VERBPORT_TOKEN: 'proof' });
  const mcpServers = {
    stdio: { command: process.execPath, args: SERVE },
    http: { type: 'http', url: http.url, headers: { Authorization: 'Bearer proof' } },
  };
  const config = join(scratchFolder({ 'servers.json': JSON.stringify({ mcpServers }) }), 'servers.json');
  const faults: string[] = [];
  const rows: (string | number)[][] = [];
  for (const transport of Object.keys(mcpServers)) {
    for (const era of ['legacy', 'modern']) {
      const inspect = async (args: readonly string[]): Promise<Record<string, unknown[] | undefined>> => {
        const common = ['--cli', '--config', config, '--server', transport, '--protocol-era', era];
        const { status, stdout, stderr } = await runOutside('mcp-inspector', [...common, ...args]);
        // The strict check exits 0 on a warning, and writes it to stderr.
        if (status === 0 && !/portab|warning/i.test(stderr)) return JSON.parse(stdout);
        faults.push(`inspector, ${transport}, ${era}, ${args[1]}: exit status ${status}: ${stderr || stdout}`);
        return {};
      };
      const [{ tools = [] }, { content = [], isError }] = await Promise.all([inspect(LIST), inspect(CALL)]);
      const isCalled = content.length > 0 && !isError;
      if (tools.length === 0 || !isCalled) faults.push(`inspector, ${transport}, ${era}: no tools, or no answer`);
      rows.push([transport, era, tools.length, isCalled ? 'ok' : 'failed']);
    }
  }
  await http.stop();
  printTable(['Inspector over', 'Era', 'Tools, strictly checked', 'Call'], rows);
  return faults;
}
