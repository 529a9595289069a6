import type { FixedArguments } from '@verbport/schema-core';
import { type OptionView, viewCommand } from '../command-view.js';
import { findExecutable, isFile, SCRIPT_ENDING } from './program-files.js';

/** The words that stand before every call. */
export interface FixedWords extends FixedArguments {
  /** They name another program, so this one is a launcher, and not the program that was asked for. */
  readonly namesProgram: boolean;
}

/** Sorts the fixed words as commander would, and runs none of the program's code. */
export function readFixedArguments(program: object, tokens: readonly string[]): FixedWords {
  let command = viewCommand(program);
  const options: OptionView[] = [...command.options];
  const path: string[] = [];
  const operands: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as string;
    const child = command.children.find(({ name, aliases }) => name === token || aliases.includes(token));
    if (child && operands.length === 0) {
      path.push(child.name);
      command = viewCommand(child.command);
      options.push(...command.options);
    } else if (!token.startsWith('-')) operands.push(token);
    else if (options.some(({ short, long, required }) => required && (token === short || token === long))) at++;
  }
  return { path, operands: operands.length, namesProgram: operands.some(isProgram) };
}

function isProgram(operand: string): boolean {
  // Some launchers take a whole command line as one word.
  const word = isFile(operand) ? operand : (operand.split(' ')[0] ?? '');
  const isScript = SCRIPT_ENDING.test(word) ? isFile(word) : isFile(`${word}.js`) || isFile(`${word}.ts`);
  return isScript || findExecutable(word) !== undefined;
}
