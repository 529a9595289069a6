import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, type Listening, scratchFolder } from '@verbport/test-kit';

const env = { PATH: `${process.env.PATH}:/usr/sbin` };

/** Starts nginx with the documented config, on a free port and before these three replicas. */
export async function startNginx(replicas: readonly string[]): Promise<Listening> {
  if (spawnSync('nginx', ['-v'], { env }).error)
    throw new Error('This needs nginx. On Debian: apt-get install nginx-light');
  const ports = [await freePort(), ...replicas.map((url) => new URL(url).port)];
  const site = readFileSync(new URL('nginx.conf', import.meta.url), 'utf8').replace(
    /808(\d)/g,
    (_, n) => `${ports[n]}`,
  );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path .;`)
    .join(' ');
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${site} }`;
  const folder = scratchFolder({ 'nginx.conf': config });
  const nginx = spawn('nginx', ['-p', folder, '-e', 'error.log', '-c', join(folder, 'nginx.conf')], {
    env,
    stdio: 'inherit',
  });
  process.once('exit', () => nginx.kill());
  const url = `http://127.0.0.1:${ports[0]}/mcp`;
  const stop = async (): Promise<void> => {
    nginx.kill();
    await once(nginx, 'exit');
  };
  for (let tries = 0; tries < 100; tries++) {
    if (await fetch(url).catch(() => sleep(100))) return { url, process: nginx, stop };
  }
  throw new Error('nginx did not start.');
}
