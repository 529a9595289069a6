import { isRecord, oneLine, ownField, type Parameter, setupError, type Verb } from '@verbport/schema-core';
import { readJsonFile } from '../files/json-document.js';
import { EXTRA_ARGUMENTS, type TaskList } from './task-list.js';

const SILENT: Parameter = {
  name: 'silent',
  type: 'boolean',
  flagAliases: ['-s'],
  inherited: true,
  help: "Print only the script's own output",
};

/** The scripts of a package.json. JSON has no comments, so the summary is the script itself, unless it is described. */
export function listPackageScripts(file: string, manager: string): TaskList {
  const { value, placeOf } = readJsonFile(file);
  const manifest = isRecord(value) ? value : {};
  const { scripts = {} } = manifest;
  if (!isRecord(scripts)) throw setupError('bad_tasks', `${placeOf(['scripts'])}: "scripts" must be an object.`);
  const notes: Record<string, unknown> = Object.assign({}, manifest['scripts-info'], manifest.scriptsComments);
  // The package manager runs `pretest` by itself, as a part of `test`.
  const isHook = (name: string): boolean => /^(pre|post)/.test(name) && name.replace(/^(pre|post)/, '') in scripts;
  const verbs = Object.entries(scripts).flatMap(([name, script]): Verb[] => {
    if (typeof script !== 'string' || script === '' || /^(\/\/|#)/.test(name) || isHook(name)) return [];
    const note = ownField(notes, name) ?? ownField(scripts, `//${name}`) ?? ownField(scripts, `// ${name}`);
    // npm reads the flags before a `--` as its own. The others hand on all that follows the name, a `--` included.
    const silent = { parameter: 'silent' };
    const argv =
      manager === 'npm' ? [name, silent, { parameter: 'args', after: '--' }] : [silent, name, { parameter: 'args' }];
    return [
      {
        path: [name],
        summary: oneLine(typeof note === 'string' ? note : script),
        parameters: [EXTRA_ARGUMENTS, SILENT],
        argv,
        ...(manager !== 'npm' && { pathEndsOptions: true }),
      },
    ];
  });
  return { verbs, files: [file] };
}
