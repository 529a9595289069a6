// Started by path, as the first preload of a cold start. A spare does the same once its call has come.
import { BRIEFING_VARIABLE } from '../protocol.js';
import { enterFolder } from '../spare/become-program.js';
import { blockOutput } from './block-output.js';
import { readInputPromptly } from './prompt-input.js';

// Worker threads inherit the preload, and find no briefing.
const briefing = process.env[BRIEFING_VARIABLE];
delete process.env[BRIEFING_VARIABLE];
delete require.cache[__filename];
if (briefing) {
  enterFolder(JSON.parse(briefing));
  blockOutput();
  readInputPromptly();
}
