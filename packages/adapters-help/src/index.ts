export { fromHelp, type HelpOptions } from './from-help.js';
