import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@verbport/test-kit';

const NOBODY = 65_534;

/** A PostgreSQL server on loopback, with the database `shop`. */
export interface Postgres {
  /** The variables that point a client at it. */
  readonly env: Record<string, string>;
  /** A script that prints what the database holds. */
  readonly stateScript: string;
  readonly stop: () => void;
}

/** Starts one, if `initdb` and `pg_ctl` are on PATH. */
export async function startPostgres(): Promise<Postgres | undefined> {
  if (spawnSync('initdb', ['--version']).status !== 0) return undefined;
  // The server refuses to run as root, and another user cannot enter our own scratch folder.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const folder = mkdtempSync('/tmp/postgres-');
  chmodSync(folder, 0o777);
  const data = join(folder, 'data');
  const asServer = (program: string, ...args: string[]): unknown =>
    execFileSync(program, ['-D', data, ...args], { ...user, cwd: folder, stdio: 'ignore' });
  const port = String(await freePort());
  asServer('initdb', '-U', 'shop', '-A', 'trust', '--no-sync');
  asServer('pg_ctl', '-w', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');
  const stop = (): void => {
    process.off('exit', stop);
    asServer('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(folder, { recursive: true });
  };
  process.once('exit', stop);

  const login = ['-X', '-h', '127.0.0.1', '-p', port, '-U', 'shop'];
  execFileSync('psql', [...login, '-d', 'postgres', '-c', 'create database shop']);
  execFileSync('psql', [...login, '-c', 'create table orders as select 1 as id, 250 as cents']);
  const env = { PGHOST: '127.0.0.1', PGPORT: port, PGUSER: 'shop' };
  return { env, stateScript: `psql ${login.join(' ')} -c '\\d' -c 'table orders'`, stop };
}
