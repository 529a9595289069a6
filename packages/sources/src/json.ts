export { readCheckedFile } from './files/checked-file.js';
export { parseJsonDocument } from './files/json-document.js';
