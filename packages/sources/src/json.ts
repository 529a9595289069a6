export { type JsonDocument, parseJsonDocument, readJsonFile } from './files/json-document.js';
export { describeMistakes, type Mistake } from './files/mistakes.js';
