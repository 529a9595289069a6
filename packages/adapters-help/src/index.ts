export { fromHelp, type HelpOptions } from './from-help.js';
export { printsHelp } from './probe/page-of.js';
