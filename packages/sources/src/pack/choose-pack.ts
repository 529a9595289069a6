import { shippedPacks } from '@verbport/packs';
import { nearest, setupError } from '@verbport/schema-core';
import { sourceName } from '../source-name.js';

/** Whether a source's `pack` names a file, and not a shipped pack. */
export function isPackFile(pack: string | false | undefined): pack is string {
  return typeof pack === 'string' && /[./\\]/.test(pack);
}

/** The name of the shipped pack that describes this command's program, if one does. */
export function shippedPackFor(command: readonly string[] = []): string | undefined {
  const program = programOf(command);
  return shippedPacks().find(({ programs }) => programs.includes(program))?.name;
}

/** The name by which a pack knows a command's program: `pip` for `python -m pip`. */
export function programOf(command: readonly string[]): string {
  const program = sourceName(command);
  // A script of the user's may share its name with a popular program, as `install.sh` and `./diff.js` do.
  return command.some((word) => /\.([cm]?[jt]s|py|rb|pl|sh)$/.test(word)) ? '' : program;
}

/** The file that a source's `pack` means. */
export function packFileOf(pack: string): string {
  if (isPackFile(pack)) return pack;
  const packs = shippedPacks();
  const shipped = packs.find(({ name }) => name === pack) ?? packs.find(({ programs }) => programs.includes(pack));
  if (shipped) return shipped.file;
  const names = packs.map(({ name }) => name);
  const close = nearest(pack, names);
  const advice = close ? `Did you mean "${close}"?` : `The shipped ones are: ${names.join(', ')}.`;
  throw setupError('bad_pack', `There is no pack "${pack}". ${advice} For a file of your own, give its path.`);
}
