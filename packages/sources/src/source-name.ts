import { basename } from 'node:path';

const EXTENSION = /\.([cm]?[jt]sx?|py|rb|pl|php|sh|jar|exe|cmd|bat)$/i;
const LAUNCHER = /^(node|nodejs|tsx|ts-node|bun|python[\d.]*|py|ruby|perl|php|java|(ba|z)?sh|env|npx|pnpx|bunx|uvx)$/;
// These launch only with such a word (`pnpm exec x`). Without it they are the program.
const LAUNCHER_WITH_WORD = /^(npm|pnpm|yarn|bun|deno|uv|pipx|poetry|bundle) (exec|dlx|run|x)$/;
const OPTION_WITH_VALUE =
  /^(-r|--require|--import|--loader|--experimental-loader|--env-file|-p|--package|--from|--with)$/;

/** The name of a source that has none: its program's, or its script's where the program only launches that. */
export function sourceName(command: readonly string[]): string {
  const [program = '', ...args] = command;
  const name = plainName(program);
  const launcherWords = LAUNCHER_WITH_WORD.test(`${name} ${args[0]}`) ? 1 : LAUNCHER.test(name) ? 0 : undefined;
  if (launcherWords === undefined) return name;
  const target = args.findIndex(
    (arg, index) => index >= launcherWords && !/^-|^\w+=/.test(arg) && !OPTION_WITH_VALUE.test(args[index - 1] ?? ''),
  );
  return target === -1 ? name : sourceName(args.slice(target));
}

function plainName(word: string): string {
  const stem = basename(word)
    .replace(/(?<=.)@.*$/, '')
    .replace(EXTENSION, '');
  return stem.replace(/[^\p{L}\p{M}\p{N}_.+-]+/gu, '-').replace(/^[-.]+|-+$/g, '') || 'program';
}
