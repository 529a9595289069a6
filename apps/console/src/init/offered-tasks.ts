import { findTasks, resolveSource } from '@verbport/sources';
import type { NamedSource } from '../config/named-sources.js';

/** A source of tasks, under its name. */
export type TaskSource = readonly [name: string, source: { readonly tasks: string }];

/** A source for each file or folder of tasks in the present folder that is not served yet. */
export function offeredTasks(named: readonly NamedSource[]): TaskSource[] {
  const served = named.map(([name, source]) => resolveSource({ ...source, name }));
  return findTasks('.').flatMap((tasks): TaskSource[] => {
    const { name, tasks: path } = resolveSource({ tasks });
    if (served.some((source) => source.tasks === path)) return [];
    return [[served.some((source) => source.name === name) ? `${name}-tasks` : name, { tasks }]];
  });
}
