export { type ShippedPack, shippedPacks } from './shipped.js';
