export { readCheckedFile } from './files/checked-file.js';
export { type JsonDocument, parseJsonDocument, readJsonFile } from './files/json-document.js';
export { describeMistakes, type Mistake } from './files/mistakes.js';
