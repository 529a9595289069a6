import { type ArgvPart, nameParameters, type Parameter, type Reject, type Verb } from '@verbport/schema-core';
import type { CommandView } from '../command-view.js';
import { rejecting } from '../parameters/read-parameters.js';
import { type Placed, placeOption } from './option-slot.js';

/** One command on the way from the root to a verb. */
export interface CommanderLevel {
  /** The token that selects it. The root has none. */
  readonly token?: string;
  readonly command: CommandView;
  readonly options: readonly Parameter[];
}

/** What a verb takes, and how it is written. */
export type CommandLine = Required<Pick<Verb, 'parameters' | 'argv'>> &
  Pick<Verb, 'operandsEndOptions' | 'shortValues'>;

type TemplatePiece = Exclude<ArgvPart, { parameter: string }> | Placed;

const SEPARATOR = { separator: '--' };

/** The command line of the last of these levels: `path --name=value… -- positionals`. */
export function handlerLine(levels: readonly CommanderLevel[], positionals: readonly Parameter[]): CommandLine {
  const pieces = pathAndOptions(levels, true);
  const placed = positionals.map((parameter, index) => ({
    parameter: rejecting(parameter, misreadPositionals(levels, index)),
  }));
  return {
    ...nameAll([...pieces, ...(pieces.includes(SEPARATOR) ? [] : [SEPARATOR]), ...placed]),
    ...(levels.at(-1)?.command.passesThroughOptions && { operandsEndOptions: true }),
    // These read `-ojson` as five flags, at least where the value is optional.
    ...(levels.some(({ command }) => command.isLegacy || !command.joinsOptionalValues) && { shortValues: 'none' }),
  };
}

/** The command line that has these levels start a separate program, and hand it a line of its own untouched. */
export function executableLine(levels: readonly CommanderLevel[], token: string, line: CommandLine): CommandLine {
  const parents = pathAndOptions([...levels, { ...(levels[0] as CommanderLevel), token, options: [] }], false);
  // A level that scans the whole line takes one `--` off it. Positional levels hand on all that follows the name.
  const isScanned = levels.some(({ command }) => !command.hasPositionalOptions);
  const own = line.argv.map((part): TemplatePiece => {
    if (typeof part === 'string' || 'separator' in part) return part;
    const { parameter: name, ...slot } = part;
    return { parameter: line.parameters.find((parameter) => parameter.name === name) as Parameter, slot };
  });
  const { operandsEndOptions, shortValues } = line;
  return {
    ...nameAll([...parents, ...(isScanned ? [{ ...SEPARATOR, always: true }] : []), ...own]),
    ...(operandsEndOptions && { operandsEndOptions }),
    ...(shortValues && { shortValues }),
  };
}

// Levels with positional options get theirs before the next name. From the first level without, all follow the path,
// outermost first, since each level takes its own out of the line and would leave an inner flag beside a positional.
function pathAndOptions(levels: readonly CommanderLevel[], maySeparateEarly: boolean): TemplatePiece[] {
  const last = levels.length - 1;
  const firstScanner = levels.findIndex(({ command }, depth) => depth === last || !command.hasPositionalOptions);
  // Where no option comes later, `--` can stand early, and keep a bare `--tag [t]` from taking the next name.
  const lastWithOptions = levels.findLastIndex(({ options }) => options.length > 0);
  const earlySeparator = maySeparateEarly && lastWithOptions < firstScanner ? lastWithOptions : -1;
  const optionsAt = ({ command, options }: CommanderLevel, depth: number): TemplatePiece[] => {
    const scanners = levels.slice(firstScanner, depth).map((level) => level.command);
    const place = { owner: command, scanners, isBeforeName: depth < firstScanner && depth !== earlySeparator };
    const placed = options.map((option) => placeOption(depth < last ? { ...option, inherited: true } : option, place));
    return depth === earlySeparator ? [...placed, SEPARATOR] : placed;
  };
  return [
    ...levels.flatMap((level, depth) =>
      [level.token ?? [], depth < firstScanner ? optionsAt(level, depth) : []].flat(),
    ),
    ...levels.flatMap((level, depth) => (depth < firstScanner ? [] : optionsAt(level, depth))),
  ];
}

// commander looks for a subcommand even after `--`, which would lead from an allowed verb to a denied one.
function misreadPositionals(levels: readonly CommanderLevel[], index: number): Reject[] {
  const { command, token } = levels.at(-1) as CommanderLevel;
  const reason = 'the program would read it as the name of a command';
  const names = command.children.flatMap(({ name, aliases }) => [name, ...aliases]);
  const own = [...names, command.helpCommand ?? [], command.isLegacy && token === undefined ? '*' : []].flat();
  const { rereadWords } = (levels[0] as CommanderLevel).command;
  return [
    ...(index === 0 && own.length > 0 ? [{ equals: own, at: 'first' as const, reason }] : []),
    ...(rereadWords.length > 0 ? [{ equals: rereadWords, reason }] : []),
  ];
}

function nameAll(pieces: readonly TemplatePiece[]): CommandLine {
  const isPlaced = (piece: TemplatePiece): piece is Placed => typeof piece === 'object' && 'parameter' in piece;
  const rank = ({ parameter }: Placed): number => (parameter.kind === 'positional' ? 0 : parameter.inherited ? 2 : 1);
  const placed = pieces.filter(isPlaced).sort((a, b) => rank(a) - rank(b));
  const parameters = nameParameters(placed.map(({ parameter }) => parameter));
  const names = new Map(placed.map((piece, index) => [piece, parameters[index]?.name ?? '']));
  const argv = pieces.map((piece) => (isPlaced(piece) ? { parameter: names.get(piece) ?? '', ...piece.slot } : piece));
  return { parameters, argv };
}
