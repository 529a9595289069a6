import { flagOf, type Parameter, takesOf, type Verb } from '@verbport/schema-core';

/** How a verb is typed: its id, the options that it needs, and its operands in their order. */
export function usageLine(id: string, { parameters, argv }: Verb): string {
  const options = parameters.filter(({ kind }) => kind !== 'positional');
  const operands = new Map(parameters.filter(({ kind }) => kind === 'positional').map((one) => [one.name, one]));
  const words: string[] = [];
  let separator: string | undefined;
  for (const part of argv ?? [...operands.keys()].map((parameter) => ({ parameter }))) {
    if (typeof part === 'string') continue;
    if ('separator' in part) separator = 'always' in part && part.always ? part.separator : undefined;
    const operand = 'parameter' in part && operands.get(part.parameter);
    if (!operand) continue;
    words.push(operandText(operand, 'after' in part ? part.after : separator));
    separator = undefined;
  }
  const optional = options.some(({ required }) => !required) ? ['[options]'] : [];
  return ['Usage:', id, ...optional, ...options.filter(({ required }) => required).map(optionText), ...words].join(' ');
}

function operandText({ name, required, multiple }: Parameter, separator?: string): string {
  const text = `${separator ? `${separator} ` : ''}<${name}>${multiple ? '...' : ''}`;
  return required ? text : `[${text}]`;
}

function optionText(option: Parameter): string {
  return `${flagOf(option) ?? option.offFlag}${takesOf(option) === 'none' ? '' : ` <${option.name}>`}`;
}
