import { isAbsolute } from 'node:path';
import type { Launch } from '@verbport/schema-core';

/** Flags whose code runs after our preload, and so after the call has come. That of `--loader` runs before it. */
const PRELOAD = /^(-r|--require|--import)(=|$)/;

/** Flags that read and write nothing, and leave the finding and compiling of modules alone. */
const HARMLESS =
  /^--(no-warnings|no-deprecation|trace-warnings|trace-deprecation|enable-source-maps|experimental-vm-modules|openssl-legacy-provider|(max-old-space-size|max-semi-space-size|max-http-header-size|stack-trace-limit|disable-warning|dns-result-order|unhandled-rejections|no-warnings)=.+)$/;

/** Variables under which Node records or prints what it loads. */
const OBSERVERS = ['NODE_V8_COVERAGE', 'NODE_PRESERVE_SYMLINKS', 'NODE_PENDING_DEPRECATION', 'NODE_CHANNEL_FD'];

/** What Node's flags mean for a spare. */
export interface NodeFlags {
  readonly scriptIndex: number;
  readonly hasPreloads: boolean;
  /** Whether nothing runs, and no source map is read, before the entry file's imports are linked. */
  readonly mayLink: boolean;
}

/** Reads the flags before the script and in NODE_OPTIONS. Throws on any that is not known to be safe. */
export function readNodeFlags(nodeArgs: readonly string[], env: Launch['env']): NodeFlags {
  const observer = /module|esm|\*/i.test(env.NODE_DEBUG ?? '') ? 'NODE_DEBUG' : OBSERVERS.find((name) => env[name]);
  if (observer) throw new Error(`${observer} is set`);
  const options = (env.NODE_OPTIONS?.match(/(?:[^ "]|"(?:\\.|[^"\\])*")+/g) ?? []).map(unquote);
  if (countFlags(options) < options.length) throw new Error('NODE_OPTIONS holds more than flags');

  const scriptIndex = countFlags(nodeArgs);
  const flags = [...options, ...nodeArgs.slice(0, scriptIndex)];
  const hasPreloads = flags.some((flag) => PRELOAD.test(flag));
  return { scriptIndex, hasPreloads, mayLink: !hasPreloads && !flags.includes('--enable-source-maps') };
}

/** The files that Node reads as it starts, because the environment names them. */
export function startupFiles(env: Launch['env']): string[] {
  const files = [env.NODE_EXTRA_CA_CERTS, env.OPENSSL_CONF, env.NODE_ICU_DATA].flatMap((file) => file || []);
  if (!files.every(isAbsolute)) throw new Error('Node reads a file by a relative path as it starts');
  return files;
}

function countFlags(words: readonly string[]): number {
  let index = 0;
  for (let word = words[0]; word?.startsWith('-'); word = words[index]) {
    if (!PRELOAD.test(word) && !HARMLESS.test(word.replaceAll('_', '-'))) throw new Error(`Node is given ${word}`);
    index += PRELOAD.test(word) && !word.includes('=') ? 2 : 1;
  }
  return index;
}

function unquote(word: string): string {
  return word.replaceAll('"', '');
}
