export { type FigOptions, fromFigSpec } from './fig/from-fig-spec.js';
export type { CatalogIssue } from './saved/issues.js';
export { type ParsedCatalog, parseCatalog } from './saved/parse-catalog.js';
export { catalogJsonSchema } from './saved/schema.js';
export { fromUsageSpec, type UsageOptions } from './usage/from-usage-spec.js';
