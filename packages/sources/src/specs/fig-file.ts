import { fromFigSpec } from '@verbport/adapters-spec';
import { type Catalog, messageOf, setupError } from '@verbport/schema-core';
import { findNeighbour, loadSpecFile } from './spec-files.js';

/** Which spec to read. */
export interface SpecFileOptions {
  /** An absolute path. */
  readonly file: string;
  /** The source's name. */
  readonly name: string;
}

/** Reads a Fig spec and those that its `loadSpec` names. `files` are all that were read, for a cache's key. */
export async function readSpecFile(options: SpecFileOptions): Promise<{ catalog: Catalog; files: string[] }> {
  const { file, name } = options;
  const files = new Set([file]);

  function loadSpec(specName: string): Promise<unknown> {
    const neighbour = findNeighbour(file, specName);
    files.add(neighbour);
    return loadSpecFile(neighbour);
  }

  try {
    const catalog = await fromFigSpec(await loadSpecFile(file), { name, loadSpec });
    return { catalog, files: [...files] };
  } catch (error) {
    throw setupError('bad_spec', `${file}: ${messageOf(error)}`);
  }
}
