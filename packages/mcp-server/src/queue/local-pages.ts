import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The approvals page of a stdio server on this machine. */
export interface LocalPage {
  readonly version: 1;
  readonly pid: number;
  readonly url: string;
  readonly token: string;
  /** A private file that leads a browser to the page and signs it in, so that no command line shows the token. */
  readonly opener: string;
}

// Not by XDG_STATE_HOME, which a client may withhold from its server while the person's terminal has it.
const folder = (): string => join(homedir(), '.local', 'state', 'verbport', 'approvals');

/** Leaves word of a page where only this user can read it, and gives the function that removes it. */
export function registerLocalPage(url: string, token: string): () => void {
  const stem = join(folder(), `${process.pid}-${new URL(url).port}`);
  const page: LocalPage = { version: 1, pid: process.pid, url, token, opener: `${stem}.html` };
  const opener = `<!doctype html><meta http-equiv="refresh" content="0;url=${url}#token=${token}">`;
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  writeFileSync(page.opener, opener, { mode: 0o600 });
  writeFileSync(`${stem}.json`, JSON.stringify(page), { mode: 0o600 });
  return () => remove(stem);
}

/** The pages of this user's stdio servers that have `confirm: "queue"`. What a killed server left is removed. */
export function localPages(): LocalPage[] {
  const names = attempt(() => readdirSync(folder())) ?? [];
  return names.flatMap((name) => {
    if (!name.endsWith('.json')) return [];
    const page: LocalPage | undefined = attempt(() => JSON.parse(readFileSync(join(folder(), name), 'utf8')));
    if (page?.version !== 1) return [];
    if (attempt(() => process.kill(page.pid, 0))) return [page];
    remove(join(folder(), name.slice(0, -'.json'.length)));
    return [];
  });
}

function remove(stem: string): void {
  for (const extension of ['json', 'html']) rmSync(`${stem}.${extension}`, { force: true });
}

function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
