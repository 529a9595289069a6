export { readSavedCatalogs } from './specs/saved-catalogs.js';
