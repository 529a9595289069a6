import { type CommandNode, type PipelineNode, parse, type Statement } from 'unbash';
import type { Joint, LineCommand, ParsedLine } from './line.js';
import { ERRORS_TO_OUTPUT, plainRedirections } from './redirections.js';
import { type Construct, UnsupportedError, unsupported } from './unsupported.js';
import { plainWord } from './word.js';

/** The most characters in a line. */
const MAX_LINE_LENGTH = 100_000;
const MAX_COMMANDS = 32;
const MAX_WORDS = 2000;

const COMPOUNDS: Readonly<Record<Exclude<CommandNode['type'], 'Command' | 'Redirected'>, Construct>> = {
  For: 'loop',
  ArithmeticFor: 'loop',
  Select: 'loop',
  While: 'loop',
  If: 'condition',
  Case: 'condition',
  TestCommand: 'condition',
  ArithmeticCommand: 'arithmetic',
  Subshell: 'group',
  BraceGroup: 'group',
  Function: 'function',
  Coproc: 'background',
};

type SimpleCommand = Omit<LineCommand, 'folders'>;

/** Reads a line as bash would, and refuses all that only a shell could run. `home` is what `~` stands for. */
export function parseLine(text: string, home: string): ParsedLine {
  const refuse = (message: string): ParsedLine => ({ ok: false, code: 'unsupported_syntax', message });
  const tooLarge = (message: string): ParsedLine => ({ ok: false, code: 'too_large', message });
  if (text.length > MAX_LINE_LENGTH) {
    return tooLarge(
      `A line has at most ${MAX_LINE_LENGTH.toLocaleString('en')} characters. Pass long text in "stdin".`,
    );
  }
  if (text.includes('\0')) return refuse('A line cannot hold a NUL character. Leave it out.');
  try {
    const script = parse(text);
    const [error] = script.errors ?? [];
    if (error) {
      const cause = error.message.replace(/'[^']*\w.*/s, '').trim();
      return refuse(`The line is not valid shell syntax at character ${error.pos + 1}: ${cause}. Check its quotes.`);
    }
    const commands = script.commands.flatMap((statement) => commandsOf(statement, home));
    if (commands.length > MAX_COMMANDS)
      return tooLarge(`A line has at most ${MAX_COMMANDS} commands. Send it in parts.`);
    if (commands.reduce((sum, { words, redirections }) => sum + words.length + redirections.length, 0) > MAX_WORDS)
      return tooLarge(`A line has at most ${MAX_WORDS.toLocaleString('en')} words. Use a glob, or send it in parts.`);
    return { ok: true, commands: followFolders(commands) };
  } catch (error) {
    if (error instanceof UnsupportedError) return refuse(error.message);
    if (error instanceof RangeError) return tooLarge('The line is nested too deeply. Write plain commands.');
    throw error;
  }
}

function commandsOf({ command, background }: Statement, home: string): SimpleCommand[] {
  if (background) return unsupported('background');
  if (command.type !== 'AndOr') return stagesOf(command, ';', home);
  return command.commands.flatMap((node, index) => stagesOf(node, command.operators[index - 1] ?? ';', home));
}

function stagesOf(node: PipelineNode, joint: Joint, home: string): SimpleCommand[] {
  if (node.type !== 'Pipeline') return [simpleCommand(node, joint, home)];
  if (node.prefixes.length > 0) return unsupported('prefix');
  return node.commands.map((stage, index) => {
    const command = simpleCommand(stage, index === 0 ? joint : '|', home);
    const takesErrors = node.operators[index] === '|&';
    return takesErrors ? { ...command, redirections: [...command.redirections, ERRORS_TO_OUTPUT] } : command;
  });
}

function simpleCommand(node: CommandNode, joint: Joint, home: string): SimpleCommand {
  if (node.type !== 'Command')
    return unsupported(COMPOUNDS[node.type === 'Redirected' ? node.command.type : node.type]);
  if (node.prefix.some(({ type }) => type === 'Assignment')) return unsupported('assignment');
  if (!node.name) return unsupported('noProgram');
  const readsStatus = node.name.text === 'echo';
  const words = [node.name, ...node.args].map((word) =>
    word.type === 'Word' ? plainWord(word, home, { readsStatus }) : unsupported('assignment'),
  );
  return { joint, words, redirections: node.redirects.flatMap((one) => plainRedirections(one, home)) };
}

// A line is judged before it runs, so each command's folder must be the same whichever commands succeed.
function followFolders(commands: readonly SimpleCommand[]): LineCommand[] {
  const followed: LineCommand[] = [];
  let folders: readonly string[] = [];
  let jointOfCd: Joint | undefined;
  for (const [index, command] of commands.entries()) {
    const { joint, words, redirections } = command;
    const [name, folder, extra] = words;
    if (name?.text !== 'cd') {
      followed.push({ ...command, joint: jointOfCd ?? joint, folders });
      jointOfCd = undefined;
      continue;
    }
    const later = commands.slice(index + 1).map((other) => other.joint);
    const isCertain = joint === ';' || (joint === '&&' && later.every((one) => one === '&&' || one === '|'));
    const isPlain = folder && !extra && !folder.text.startsWith('-') && redirections.length === 0;
    if (!isPlain || !isCertain || later[0] === '|' || later[0] === '||') return unsupported('cd');
    folders = [...folders, folder.text];
    jointOfCd = jointOfCd === ';' ? ';' : joint;
  }
  return followed.length === 0 && folders.length > 0 ? unsupported('cd') : followed;
}
