import { STRENGTH } from './weights.js';
import { stemOf } from './words.js';

// General English and the common tongue of command lines. Nothing here belongs to one program.
const STOP_WORDS = `a an the this that these those it its their them they your you my me i we our of to in on for from
  with by at as using via into onto and or if am is are be been was were has have had do does can could should would
  will how what which who when where than then there so such also but not no any each some e g etc please want need
  specific specified given`;

const SYNONYMS = `
  list show display print view enumerate describe get
  show display print view get describe inspect info information details see read retrieve output
  get fetch retrieve download pull
  create make new add generate initialize register
  delete remove destroy erase drop purge uninstall unset discard deregister forget
  clean clear prune purge flush wipe empty remove
  update modify change edit set alter put
  update upgrade refresh bump
  run execute launch start invoke
  start begin launch boot resume
  stop halt kill terminate cancel abort end shutdown quit
  pause suspend
  restart reboot reload
  search find query lookup locate grep
  check verify validate test lint
  copy clone duplicate
  move rename
  upload push publish send put
  build compile
  install add setup
  install download
  enable activate
  disable deactivate
  undo revert rollback restore reset
  switch use select change
  link attach connect associate
  unlink detach disconnect dissociate disassociate
  login signin authenticate
  logout signout
  export dump save backup
  import load
  compare diff difference
  merge combine join
  watch follow monitor tail
  fix repair
  grant allow permit authorize
  configuration settings preferences
  directory folder
  status state
  history log
  user account
  whoami identity
  error failure`;

const ABBREVIATIONS = `ls list, rm remove, del delete, mv move, cp copy, mk make, cat print, fmt format, cfg configuration,
  conf configuration, config configuration, init initialize, info information, env environment, repo repository,
  dir directory, pkg package, db database, dep dependency, doc documentation, app application, auth authentication,
  exec execute, msg message, cmd command, ctx context, ns namespace, svc service, img image, vol volume, src source,
  org organization, var variable, param parameter, arg argument, cert certificate, sync synchronize, stats statistics,
  gen generate, dev development, prod production, ps process, pwd password, passwd password, id identifier,
  ref reference, spec specification, admin administrator, lib library, bin binary, tmp temporary, temp temporary,
  ver version, perm permission, prop property, attr attribute, acct account, addr address, idx index, up update,
  whoami who`;

const INITIALISMS = `virtual machine, pull request, merge request, load balancer, operating system, key value, time zone`;

const UNDOING = ['remove', 'delete', 'undo', 'cancel', 'clear', 'stop'];

const stopWords = new Set(STOP_WORDS.split(/\s+/));

/** Whether a word says nothing of the task. */
export function isStopWord(word: string): boolean {
  return stopWords.has(word);
}

/** Whether a word asks for what the prefix `un` does. */
export function isUndoing(word: string): boolean {
  return UNDOING.includes(word);
}

/** The word lists, by stem. */
export interface Lexicon {
  readonly words: readonly string[];
  /** A stem itself, its short or long forms, and the synonyms of all these, each with its strength. */
  readonly relativesOf: (stem: string) => (readonly [stem: string, strength: number])[];
}

/** Stems the word lists. It is not done on loading, as start-up should not pay for it. */
export function createLexicon(): Lexicon {
  const synonyms = groupsOf(SYNONYMS, '\n');
  const phrases = groupsOf(INITIALISMS, ',');
  const abbreviations = [
    ...groupsOf(ABBREVIATIONS, ','),
    ...phrases.map((words) => [initialsOf(words), words.join('')]),
  ];
  const synonymsOf = groupMates(synonyms);
  const formsOf = groupMates(abbreviations);
  const spelledOut = (stem: string): string[] => phrases.find((words) => initialsOf(words) === stem) ?? [];
  const words = [...new Set([...synonyms, ...abbreviations].flat())];
  const findRelatives: Lexicon['relativesOf'] = (stem) => [
    ...formsOf(stem).map((form) => [form, 1] as const),
    ...spelledOut(stem).map((part) => [stemOf(part), 1] as const),
    ...formsOf(stem)
      .flatMap(synonymsOf)
      .flatMap(formsOf)
      .map((synonym) => [synonym, STRENGTH.synonym] as const),
  ];
  const relatives = new Map([...words, ...words.map(stemOf)].map((stem) => [stem, findRelatives(stem)]));
  return { words, relativesOf: (stem) => relatives.get(stem) ?? [[stem, 1]] };
}

function groupsOf(list: string, separator: string): string[][] {
  return list
    .trim()
    .split(separator)
    .map((group) => group.trim().split(' '));
}

function initialsOf(words: readonly string[]): string {
  return words.map((word) => word.charAt(0)).join('');
}

function groupMates(groups: readonly string[][]): (stem: string) => string[] {
  const mates = new Map<string, string[]>();
  for (const stems of groups.map((group) => group.map(stemOf))) {
    for (const stem of stems) mates.set(stem, [...(mates.get(stem) ?? []), ...stems]);
  }
  return (stem) => mates.get(stem) ?? [stem];
}
