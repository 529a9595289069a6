import { type Catalog, messageOf, setupError } from '@verbport/schema-core';
import { fromFigSpec } from '../fig/from-fig-spec.js';
import { toCommand } from './commands.js';
import { parseNodes, type UsageNode } from './nodes.js';

const MOST_INCLUDES = 100;

/** Options of `fromUsageSpec`. */
export interface UsageOptions {
  /** The source's name. The default is the spec's `bin` or `name`. */
  readonly name?: string;
  /** What messages call the spec. */
  readonly file?: string;
  /** Gives the file that an `include` in the file `from` names. Without it, an `include` is an error. */
  readonly include?: (path: string, from: string) => { readonly file: string; readonly text: string };
}

/** Reads a spec in the `usage` format, as KDL 1 or 2, with the effects that it declares. Nothing in it is run. */
export async function fromUsageSpec(text: string, options: UsageOptions = {}): Promise<Catalog> {
  const { file: rootFile = 'The spec' } = options;
  let includes = 0;

  async function read(source: string, file: string): Promise<UsageNode[]> {
    const nodes: UsageNode[] = [];
    for (const node of await parseNodes(source, file)) {
      if (node.name !== 'include') nodes.push(node);
      else if (!options.include) throw new Error(`${node.place}: No "include" function was given.`);
      else if (++includes > MOST_INCLUDES) throw new Error(`${node.place}: Its includes lead in a circle.`);
      else {
        const included = options.include(String(node.properties.file), file);
        nodes.push(...(await read(included.text, included.file)));
      }
    }
    return nodes;
  }

  try {
    const children = await read(text, rootFile);
    const declared = ['bin', 'name'].flatMap((key) => children.find((node) => node.name === key)?.values ?? []);
    if (declared.length === 0 && !children.some(({ name }) => ['cmd', 'flag', 'arg'].includes(name))) {
      throw new Error(`${rootFile} is KDL, but not a usage spec. One has a "bin", and "cmd", "flag" or "arg" nodes.`);
    }
    const root = { name: 'cmd', values: [options.name ?? declared[0] ?? 'program'], properties: {}, children };
    const flagSets = children.filter(({ name }) => name === 'flagset');
    return await fromFigSpec(toCommand({ ...root, place: rootFile }, flagSets));
  } catch (error) {
    throw setupError('bad_spec', messageOf(error));
  }
}
