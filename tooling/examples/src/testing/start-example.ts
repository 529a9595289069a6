import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareEnv, scratchFolder } from '@verbport/test-kit';

/** A built example, copied away from every node_modules, with a home of its own. */
export function startExample(name: string, extraEnv: Record<string, string> = {}) {
  const script = readFileSync(new URL(`../../dist/${name}/${name}.js`, import.meta.url));
  const folder = scratchFolder({ [`${name}.mjs`]: script });
  const env = bareEnv(extraEnv);
  const run = (args: string[], stdin = '') =>
    new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
      const child = execFile(process.execPath, [`${name}.mjs`, ...args], { cwd: folder, env }, (_, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin?.end(stdin || undefined);
    });
  const output = async (...args: string[]) => {
    const { status, stdout, stderr } = await run(args);
    if (status !== 0) throw new Error(stderr);
    return stdout;
  };
  return { run, output, file: join(env.HOME ?? '', '.local/share/verbport-examples', `${name}.json`) };
}
