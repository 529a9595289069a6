import { createSurface } from '../surface.js';

export const flag = (name, extra = {}) => ({ name, type: 'boolean', ...extra });
export const text = (name, extra = {}) => ({ name, type: 'string', ...extra });
export const verb = (path, parameters = [], extra = {}) => ({
  path: path ? path.split(' ') : [],
  summary: '',
  parameters,
  ...extra,
});
export const catalogOf = (name, verbs, gaps = []) => ({ version: 1, name, verbs, gaps });

export const shop = catalogOf('shop', [
  verb('order list', [{ name: 'limit', type: 'integer' }], { summary: 'List orders', aliases: ['ls'] }),
  verb('order add', [text('item', { kind: 'positional', required: true })], { summary: 'Add an order' }),
  verb('order delete', [text('id', { kind: 'positional', required: true })], { aliases: ['rm'] }),
  verb('live iva-wallet pull'),
  verb('db:seed'),
  verb('db:dump', [text('out', { help: 'Where to write the archive' })]),
  verb('branch', [flag('delete', { flagAliases: ['-d'] }), flag('verify', { offFlag: '--no-verify', default: true })]),
  verb('deploy', [
    text('env', { default: 'production', flagAliases: ['-e'] }),
    text('tags', { multiple: true }),
    flag('force'),
    text('api_token', { default: 'hunter2' }),
    { name: 'replicas', type: 'integer', default: 1 },
  ]),
]);

/** The gate's decision on one call, under a policy. */
export function decide(policy, command, input, request = {}, catalogs = shop) {
  const surface = createSurface(catalogs, policy, { isWithin: (path) => path.startsWith('data/') });
  const entry = surface.find(command);
  return 'action' in entry ? entry : surface.decide(entry, { input, ...request });
}

export const ids = (entries) => entries.map(({ id }) => id);

/** A surface over one verb, `app act`, with a function that judges a call of it. */
export function act(parameters, policy = {}, { options, ...extra } = {}) {
  const surface = createSurface(catalogOf('app', [verb('act', parameters, extra)]), policy, options);
  const [entry] = surface.entries;
  return { surface, view: surface.view(entry), call: (input, request) => surface.decide(entry, { input, ...request }) };
}
