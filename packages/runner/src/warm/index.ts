export { createPool } from './pool.js';
