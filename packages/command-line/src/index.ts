export { expandGlob, type Folders } from './glob.js';
export type { Joint, LineCommand, LineWord, ParsedLine, Redirection, Unsupported } from './line.js';
export { listCommands } from './list-commands.js';
export { parseLine } from './parse-line.js';
