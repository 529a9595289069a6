import type { Parameter, Shape } from '@verbport/schema-core';
import type { ParameterAccess, VerbAccess } from './access.js';
import { html, type Markup } from './markup.js';

/** A list of parameters: how each is spelt, what it takes, what the policy does with it, and its help. */
export function renderParameters(parameters: readonly ParameterAccess[]): Markup {
  return html`<dl class="parameters">${parameters.map(renderParameter)}</dl>`;
}

/** The parameters that every one of these verbs has, alike in every way, such as a program's global options. */
export function sharedParameters([first, ...others]: readonly VerbAccess[]): ParameterAccess[] {
  if (!first || others.length === 0) return [];
  return first.parameters.filter((candidate) => {
    const shown = renderParameter(candidate).html;
    return others.every(({ parameters }) => {
      const same = parameters.find(({ parameter }) => parameter.name === candidate.parameter.name);
      return same !== undefined && renderParameter(same).html === shown;
    });
  });
}

function renderParameter({ parameter, isDenied, raisesTo }: ParameterAccess): Markup {
  const marks = [
    isDenied && html`<b class="refuse">denied</b> `,
    raisesTo && html`<b class="${raisesTo}">makes it ${raisesTo}</b> `,
  ];
  return html`<dt>${parameter.name}<dd>${marks}<i>${traits(parameter)}</i> ${parameter.help}`;
}

function traits(parameter: Parameter): string {
  const { kind, flag, offFlag, required, secret } = parameter;
  return [
    kind === 'positional' ? 'positional' : [flag, offFlag].filter(Boolean).join(' / '),
    typeText(parameter),
    required && 'required',
    secret && 'secret',
    parameter.default !== undefined && `default ${JSON.stringify(parameter.default)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function typeText({ type, multiple, choices }: Shape): string {
  const one = choices ? choices.map((choice) => JSON.stringify(choice)).join(' | ') : type;
  return multiple ? `list of ${one}` : one;
}
