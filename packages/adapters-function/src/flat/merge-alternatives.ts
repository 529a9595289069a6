import type { Case, Parameter } from '@verbport/schema-core';
import type { Decider } from '../shape/alternatives.js';
import { compact, distinct, unionOf } from '../shape/union.js';

type Parameters = readonly Parameter[];

/** One flat list for several alternatives. A parameter is required only where all of them require it. */
export function mergeAlternatives(lists: readonly Parameters[]): Parameter[] {
  const names = [...new Set(lists.flat().map(({ name }) => name))];
  return names.map((name) => {
    const versions = versionsOf(name, lists);
    const present = versions.filter((version) => version !== undefined);
    const first = present[0] as Parameter;
    if (distinct(versions).length === 1) return first;
    const defaults = distinct(present.map((version) => version.default).filter((value) => value !== undefined));
    return compact({
      name,
      ...unionOf(present.map(({ name, required, requiredWith, cases, flagAliases, ...shape }) => shape)),
      required: versions.every((version) => version?.required) || undefined,
      requiredWith: versions.every((each) => each?.requiredWith === first.requiredWith)
        ? first.requiredWith
        : undefined,
      default: defaults.length === 1 ? defaults[0] : undefined,
      help: distinct(present.flatMap(({ help }) => help ?? [])).join(' / ') || undefined,
      flagAliases: first.flagAliases,
    });
  });
}

/** Merges alternatives that one parameter decides between, and says in the help which value needs what. */
export function mergeCases(lists: readonly Parameters[], deciding: string, decider: Decider): Parameter[] {
  const varies = ({ name }: Parameter): boolean => name !== deciding && distinct(versionsOf(name, lists)).length > 1;
  const cases = decider.cases.map(
    ({ when, whenAbsent }, index): Case => ({
      when,
      ...(whenAbsent && { whenAbsent }),
      parameters: lists[index]?.filter(varies) ?? [],
    }),
  );
  return mergeAlternatives(lists).map((parameter) => {
    if (parameter.name === deciding) {
      const needs = cases.flatMap((each) => describeNeeds(each, parameter));
      return { ...withNote(parameter, needs.join(' ')), cases };
    }
    const takers = cases.filter(({ parameters }) => parameters.some(({ name }) => name === parameter.name));
    const isForSome = takers.length > 0 && takers.length < cases.length;
    return isForSome ? withNote(parameter, `Only for ${deciding} ${takers.map(listValues).join(' or ')}.`) : parameter;
  });
}

/** A parameter with one more sentence of help. */
export function withNote(parameter: Parameter, note: string): Parameter {
  if (note === '') return parameter;
  return { ...parameter, help: parameter.help ? `${parameter.help.replace(/[^.!?]$/, '$&.')} ${note}` : note };
}

function versionsOf(name: string, lists: readonly Parameters[]): (Parameter | undefined)[] {
  return lists.map((list) => list.find((parameter) => parameter.name === name));
}

function describeNeeds(each: Case, deciding: Parameter): string[] {
  const needed = each.parameters.filter(
    ({ required, requiredWith }) => required || (requiredWith && deciding.name.startsWith(`${requiredWith}.`)),
  );
  return needed.length > 0 ? [`${listValues(each)} needs ${needed.map(({ name }) => name).join(', ')}.`] : [];
}

function listValues({ when }: Case): string {
  return when.map((value) => JSON.stringify(value)).join(' or ');
}
