// npm runs this after `npm install` in a checkout, and in its own clone when it installs from a git URL.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildConsole, root } from './pnpm.mjs';

// With no lockfile, a later `npm install` would start from pnpm's links, and crash on them. Git ignores this file.
const npmLockfile = join(root, 'package-lock.json');
if (!existsSync(npmLockfile)) writeFileSync(npmLockfile, '{ "lockfileVersion": 3, "packages": {} }\n');

// pnpm runs this too. Its install is no request to build, and the build itself installs with pnpm.
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!isPnpm && !process.env.VERBPORT_BOOTSTRAP) buildConsole();
