import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bareEnv, CONSOLE, installPackages, scratchFolder } from '@verbport/test-kit';

/** Help text that would run, load or hide something if it were taken for markup. */
export const HOSTILE =
  '</noscript></table></script><script>document.title="ran"</script><img src=x onerror="document.title=1"><style>*{display:none}</style>&amp;';

/** The report on the bundled example. */
export function examplePage(): string {
  return writePage(['--example', '--deny', 'books invoice void']);
}

/** The report on a program with this many verbs, the first of which has hostile text wherever it can. */
export function hostilePage(verbCount: number): string {
  const parameters = [{ name: 'note', type: 'string', help: HOSTILE, default: HOSTILE, choices: [HOSTILE] }];
  const plain = Array.from({ length: verbCount - 1 }, (_, n) => ({ path: [`v${n}`], summary: 'x', parameters: [] }));
  const verbs = [{ path: ['first'], summary: HOSTILE, parameters }, ...plain];
  const catalog = { version: 1, name: 'shop', verbs, gaps: [{ path: ['gap'], reason: HOSTILE }] };
  return writeCatalogPage(join(scratchFolder({ 'catalog.json': JSON.stringify(catalog) }), 'catalog.json'), 'shop');
}

/** The report on the AWS command line, as its Fig spec has it. */
export function largePage(): string {
  const packages = installPackages(['@withfig/autocomplete@2.692.3']);
  return writeCatalogPage(join(packages, 'node_modules/@withfig/autocomplete/build/aws.js'), 'aws', {
    effects: { read: ['aws * list-*', 'aws * describe-*'] },
    personas: { operator: { maxEffect: 'write' }, auditor: { maxEffect: 'read' } },
  });
}

// A report runs nothing, so any program can stand behind the catalog.
function writeCatalogPage(catalog: string, name: string, policy: object = {}): string {
  const config = { version: 1, sources: { [name]: { command: ['node'], catalog, allowGaps: true } }, ...policy };
  return writePage(['--config', join(scratchFolder({ 'config.json': JSON.stringify(config) }), 'config.json')]);
}

function writePage(args: readonly string[]): string {
  const file = join(scratchFolder(), 'access.html');
  execFileSync(process.execPath, [CONSOLE, 'inspect', '--html', file, ...args], { env: bareEnv(), stdio: 'pipe' });
  return file;
}
