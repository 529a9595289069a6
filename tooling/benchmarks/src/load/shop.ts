import { createHash } from 'node:crypto';
import { CONSOLE, type Listening, scratchFolder, startListening } from '@verbport/test-kit';

const THINGS = 'order invoice customer product refund coupon shipment warehouse supplier review'.split(' ');
const PLACES = 'north south east west central coastal'.split(' ');
const ACTIONS = 'list show create update export'.split(' ');
const OPTIONS = 'name owner region status since until format limit'.split(' ');

/** The paths of 300 verbs. */
export const PATHS = THINGS.flatMap((thing) =>
  PLACES.flatMap((place) => ACTIONS.map((action) => [thing, place, action])),
);

/** Serves those verbs, each of 8 options, over `echo`, to one caller for each token. */
export function startShop(tokens: readonly string[]): Promise<Listening> {
  const verbs = PATHS.map((path) => ({
    path,
    summary: `${path[2]} each ${path[0]} of the ${path[1]} branch`,
    parameters: OPTIONS.map((name) => ({ name, type: 'string', help: `Only those with this ${name}` })),
  }));
  const config = {
    version: 1,
    sources: { shop: { command: ['echo'], catalog: 'catalog.json' } },
    tokens: Object.fromEntries(
      tokens.map((token) => [token, { sha256: createHash('sha256').update(token).digest('hex') }]),
    ),
  };
  const folder = scratchFolder({
    'catalog.json': JSON.stringify({ version: 1, name: 'shop', verbs, gaps: [] }),
    'verbport.config.json': JSON.stringify(config),
  });
  return startListening([CONSOLE, 'serve', '--http', '0'], {}, folder);
}
