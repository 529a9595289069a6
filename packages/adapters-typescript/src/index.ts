import type { Signatures } from '@verbport/adapters-function';
import type { CompiledModule } from './module.js';

export type { CompiledModule, Script } from './module.js';

/** The signatures of a .ts or .js file's exported functions, for `fromModule`. The file is read, never run. */
export async function readSignatures(file: string): Promise<Signatures> {
  const { openProject, signaturesOf } = await import('./read.js');
  return signaturesOf(openProject(file));
}

/** The signatures, and with them all that is needed to cache and run the module without the compiler. */
export async function compileModule(file: string): Promise<CompiledModule> {
  const { emitScripts, openProject, signaturesOf } = await import('./read.js');
  const project = openProject(file);
  const { imports, inputs } = project;
  return { signatures: signaturesOf(project), scripts: emitScripts(project.program), imports, inputs: [...inputs] };
}
