import { fileURLToPath } from 'node:url';

// The programs of each file in `data`, so that choosing a pack opens no other.
const PROGRAMS: Readonly<Record<string, string>> = {
  cargo: 'cargo',
  curl: 'curl',
  docker: 'docker',
  gh: 'gh',
  git: 'git',
  kubectl: 'kubectl',
  npm: 'npm',
  pip: 'pip pip3',
  pnpm: 'pnpm',
  psql: 'psql',
  'redis-cli': 'redis-cli valkey-cli',
  sqlite3: 'sqlite3',
  terraform: 'terraform tofu',
  unix: `ls cat tac nl head tail wc cut tr paste join comm cmp diff diff3 sort uniq rev fold fmt expand unexpand
    column od hexdump strings grep egrep fgrep rg find sed jq stat file du df tree basename dirname realpath
    readlink pwd which whoami id groups uname nproc uptime free ps date seq echo printf true false sleep base64
    base32 cksum md5sum sha1sum sha256sum sha512sum zcat cp mv mkdir rmdir touch ln mktemp tar gzip gunzip bzip2
    bunzip2 xz unxz zip unzip patch split chmod tee rm unlink shred truncate dd chown chgrp kill pkill xargs env
    printenv awk`,
};

/** A pack that comes with this package. */
export interface ShippedPack {
  readonly name: string;
  /** The names of the executables that it describes. */
  readonly programs: readonly string[];
  /** Its absolute path. The file is JSON with comments. */
  readonly file: string;
}

/** Every pack that comes with this package. */
export function shippedPacks(): ShippedPack[] {
  return Object.entries(PROGRAMS).map(([name, programs]) => ({
    name,
    programs: programs.split(/\s+/),
    file: fileURLToPath(new URL(`../dist/standalone/packs/${name}.jsonc`, import.meta.url)),
  }));
}
