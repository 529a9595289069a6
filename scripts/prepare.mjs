// npm runs this after `npm install` in a checkout, and in its own clone when it installs from a git URL.
import { buildConsole } from './pnpm.mjs';

// pnpm runs it too. Its install is no request to build, and the build itself installs with pnpm.
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!isPnpm && !process.env.VERBPORT_BOOTSTRAP) buildConsole();
