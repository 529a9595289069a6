// Started by path, as the first preload. It holds Node before the entry file until a call comes.
import { messageOf } from '@verbport/schema-core';
import { BRIEFING_VARIABLE, type Briefing, type LoadRecord, type Order, recordsOf } from '../protocol.js';
import { becomeProgram, enterFolder } from './become-program.js';
import { receive, send } from './channel.js';
import { interceptLoads, prepareInterception } from './intercept-loads.js';
import { beforeImport, isEsModule, linkEntry, linkImported, linkRequired } from './link-modules.js';
import { loader } from './loader.js';
import { interceptLookups, prepareLookup } from './lookups.js';
import { prepareFiles } from './prepared-files.js';
import { findChange, relyOnScope } from './reliances.js';
import { loadBuiltins, settleHeap } from './warm-up.js';
import { watchImports } from './watch-imports.js';

const MAX_KNOWN = 40_000;
const known = new Set<LoadRecord>();

function start(briefing: Briefing): void {
  const entry = enterFolder(briefing);
  if (briefing.hasPreloads) relyOnScope(process.cwd());
  if (!briefing.links || !isEsModule(entry)) {
    awaitCall(entry);
    return;
  }
  // Linking needs the event loop, so Node must be let go on, with nothing to run.
  const { runMain } = loader;
  loader.runMain = () => {
    loader.runMain = runMain;
    const resume = (): void => {
      orGiveUp(() => awaitCall(entry));
      loader.runMain();
    };
    linkEntry(entry).then(() => setImmediate(resume), giveUp);
  };
}

/** Blocks, obeying orders, and returns when the program is to run. */
function awaitCall(entry: string): void {
  let order = receive();
  for (; order.type !== 'run'; order = receive()) send({ type: obey(order, entry) });
  interceptLoads(entry, { onFile: (file) => report(`file:${file}`), onHooks: () => report('no-linking') });
  interceptLookups((key) => report(`lookup:${key}`));
  watchImports((url) => {
    beforeImport(url);
    report(`import:${url}`);
  });
  becomeProgram(order.argv);
}

function obey(order: Exclude<Order, { type: 'run' }>, entry: string): 'prepared' | 'settled' | 'fit' {
  switch (order.type) {
    case 'link':
      linkRequired(order.files, () => report('no-linking'));
      linkImported(order.imports, entry, () => report('no-import-linking'));
      return 'prepared';
    case 'prepare':
      for (const record of order.records) known.add(record);
      prepareInterception();
      for (const key of recordsOf('lookup', order.records)) prepareLookup(key);
      prepareFiles(recordsOf('file', order.records));
      return 'prepared';
    case 'settle':
      loadBuiltins();
      settleHeap();
      return 'settled';
    case 'check': {
      const changed = findChange();
      if (changed) throw new Error(`${changed} has changed`);
      return 'fit';
    }
  }
}

/** Records go out as they happen: a listener for the exit would be one that the program could see. */
function report(record: LoadRecord): void {
  if (known.has(record) || known.size >= MAX_KNOWN) return;
  known.add(record);
  send({ type: 'record', record });
}

function orGiveUp(act: () => void): void {
  try {
    act();
  } catch (error) {
    giveUp(error);
  }
}

function giveUp(error: unknown): never {
  send({ type: 'unfit', reason: messageOf(error) });
  process.exit(1);
}

// Worker threads inherit the preload, and find no briefing.
const briefing = process.env[BRIEFING_VARIABLE];
delete process.env[BRIEFING_VARIABLE];
delete loader._cache[__filename];
if (briefing) orGiveUp(() => start(JSON.parse(briefing)));
