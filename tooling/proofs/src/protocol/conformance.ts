import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONSOLE, printTable, scratchFolder, startListening } from '@verbport/test-kit';
import { REVISIONS } from '@verbport/test-kit/client';
import { NOT_APPLICABLE } from './not-applicable.js';
import { runOutside } from './outside-tools.js';
import { startTokenProxy } from './token-proxy.js';

interface Check {
  readonly id: string;
  readonly status: string;
  readonly errorMessage?: string;
}

// The suite calls tools and prompts by fixed names. This program has them, so that those scenarios run real calls.
const FILES = {
  'program.cjs': `
    const verb = process.argv[2];
    if (verb === 'simple-text') console.log('A simple text.');
    if (verb === 'error-handling') process.exitCode = 1;
    if (verb === 'tool-with-progress') for (const step of [0, 1, 2, 3, 4]) setTimeout(console.log, step * 300, 'Step', step);`,
  'catalog.json': JSON.stringify({
    version: 1,
    name: 'test',
    gaps: [],
    verbs: ['simple-text', 'error-handling', 'tool-with-progress'].map((name) => ({
      path: [name],
      summary: name,
      parameters: [],
    })),
  }),
  'rules.md': 'Be careful.',
  'workflows/test_simple_prompt.md': 'A simple prompt.',
  'workflows/test_prompt_with_arguments.md': 'A prompt with {{arg1}} and {{arg2}}.',
  'verbport.config.json': JSON.stringify({
    version: 1,
    sources: { test: { command: ['node', 'program.cjs'], catalog: 'catalog.json' } },
    surface: 'full',
    rules: ['rules.md'],
    workflows: 'workflows',
  }),
};

/** Runs every scenario of both revisions, and gives a line for each failure that has no stated reason. */
export async function checkConformance(): Promise<string[]> {
  const server = await startListening(
    [CONSOLE, 'serve', '--http', '0'],
    { VERBPORT_TOKEN: 'proof' },
    scratchFolder(FILES),
  );
  const url = await startTokenProxy(server.url, 'proof');
  const faults: string[] = [];
  const rows: (string | number)[][] = [];
  const excused = new Set<string>();
  for (const revision of REVISIONS) {
    const passed: string[] = [];
    const scenarios = await runSuite(url, revision);
    for (const [name, checks] of scenarios) {
      const failed = checks.filter(({ status }) => status === 'FAILURE');
      for (const one of [name, ...failed.map(({ id }) => id)])
        if (isExcused(one) && (one === name || !isExcused(name))) excused.add(one);
      if (isExcused(name)) continue;
      const unexplained = failed.filter(({ id }) => !isExcused(id));
      faults.push(...unexplained.map(({ id, errorMessage }) => `${revision} ${name} ${id}: ${errorMessage}`));
      if (!checks.some(({ status }) => status === 'SUCCESS')) faults.push(`${revision} ${name}: no check passed`);
      else if (unexplained.length === 0) passed.push(name);
    }
    if (passed.length === 0) faults.push(`${revision}: no scenario passed`);
    const applicable = [...scenarios.keys()].filter((name) => !isExcused(name)).length;
    rows.push([revision, `${passed.length} of ${applicable}`, scenarios.size - applicable, passed.join(', ')]);
  }
  await server.stop();
  printTable(['Revision', 'Passed', 'Not applicable', 'Scenarios that passed'], rows);
  const reasons = NOT_APPLICABLE.map(({ names, reason }) => [
    [...excused].filter((name) => names.test(name)).join(', '),
    reason,
  ]);
  printTable(['Not applicable', 'Why'], reasons);
  return faults;
}

function isExcused(name: string): boolean {
  return NOT_APPLICABLE.some(({ names }) => names.test(name));
}

async function runSuite(url: string, revision: string): Promise<Map<string, Check[]>> {
  const results = scratchFolder();
  await runOutside('conformance', [
    'server',
    '--url',
    url,
    '--suite',
    'all',
    '--spec-version',
    revision,
    '-o',
    results,
  ]);
  return new Map(
    readdirSync(results).map((folder) => [
      folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ''),
      JSON.parse(readFileSync(join(results, folder, 'checks.json'), 'utf8')),
    ]),
  );
}
