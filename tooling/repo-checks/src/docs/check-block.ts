import type { Block, Page } from './page.js';
import { statedOutput, toJavaScript } from './programs.js';
import type { Project } from './project.js';
import { roleOf } from './role.js';
import { isAsShown, readTranscript } from './transcript.js';

/** Does with a block what a reader would, and gives each way in which the page turns out wrong. */
export function checkBlock(block: Block, page: Page, project: Project): string[] {
  if (block.title) project.write(block.title, block.text);
  switch (roleOf(block, page)) {
    case 'program':
      return runProgram(block, project);
    case 'transcript':
      return runTranscript(block, project);
    case 'config':
      return loadConfig(block, project);
    case 'file':
      return [];
  }
}

function runProgram(block: Block, project: Project): string[] {
  project.write('example.js', toJavaScript(block));
  // Warnings depend on the machine, so stderr is shown only for a failure.
  const { status, output } = project.run(
    'node example.js 2>stderr.txt || { status=$?; cat stderr.txt; exit $status; }',
  );
  return status === 0 && output === statedOutput(block) ? [] : [`It exits with ${status}, and prints:\n${output}`];
}

function runTranscript(block: Block, project: Project): string[] {
  return readTranscript(block.text).flatMap(({ command, output: shown }) => {
    const { output } = project.run(command);
    return isAsShown(output, shown) ? [] : [`It really prints:\n$ ${command}\n${output}`];
  });
}

// `inspect` reads every source, and holds every selector against their verbs.
function loadConfig({ title }: Block, project: Project): string[] {
  const { status, output } = project.run(`verbport inspect --config '${title}' >/dev/null`);
  return status === 0 ? [] : [`It does not load:\n${output}`];
}
