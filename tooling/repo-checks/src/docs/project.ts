import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));
const SHOP = fileURLToPath(new URL('testing/shop.js', import.meta.url));

/** Where a reader follows one page: a folder of its own, a home of its own, and `verbport` on the PATH. */
export interface Project {
  readonly write: (file: string, text: string) => void;
  /** Runs a line in a shell, and gives stdout and stderr as a terminal would show them. */
  readonly run: (line: string) => { readonly status: number | null; readonly output: string };
}

/** A new ESM project in which all our packages are installed. */
export function projectFolder(): string {
  const folder = scratchFolder({ 'package.json': '{ "type": "module" }' });
  symlinkSync(MODULES, join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Opens a project that holds `shop.js`, the program that pages use to stand for the reader's own. */
export function openProject(): Project {
  const cwd = projectFolder();
  cpSync(SHOP, join(cwd, 'shop.js'));
  const bin = scratchFolder();
  writeFileSync(join(bin, 'verbport'), '#!/bin/sh\nexec node "$BUILT_CONSOLE" "$@"\n', { mode: 0o755 });
  const PATH = [bin, dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = bareEnv({ PATH, BUILT_CONSOLE: CONSOLE });
  return {
    write: (file, text) => {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    },
    run: (line) => {
      const options = { cwd, env, encoding: 'utf8', timeout: 110_000 } as const;
      const { status, stdout, error } = spawnSync('sh', ['-c', `exec 2>&1\n${line}`], options);
      if (error) throw error;
      return { status, output: stdout.replaceAll(env.HOME as string, '~').trimEnd() };
    },
  };
}
