export { expandGlob, type Folders } from './glob.js';
export {
  type Joint,
  LAST_STATUS,
  type LineCommand,
  type LineWord,
  type ParsedLine,
  type Redirection,
  type Unsupported,
} from './line.js';
export { listCommands } from './list-commands.js';
export { parseLine } from './parse-line.js';
