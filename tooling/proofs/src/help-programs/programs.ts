import { cargoTruth, cobraTruth } from './truth/completion.js';
import { gitTruth } from './truth/git.js';
import { oclifTruth, pythonTruth } from './truth/introspection.js';
import { curlTruth, getoptTruth, jqTruth } from './truth/parser-errors.js';
import type { TruthSource } from './truth/truth.js';

/** Starts with a dash, and holds a space, quotes, a comma, an equals sign, shell syntax and an accent. */
export const AWKWARD = `-x it's "so", a=b; $(é)`;

/** A file with an awkward name, which is in each program's folder. */
export const AWKWARD_FILE = `-a b,'c'.txt`;

/** One real program, and how to check it. */
export interface Program {
  readonly name: string;
  readonly family: string;
  /** Its conda-forge package, or with `npm:` its npm package. */
  readonly from: string;
  readonly truth: TruthSource;
  /** Offline calls, made in order. The last one's output must hold `shows`. */
  readonly calls: readonly (readonly [command: string, input: Record<string, unknown>])[];
  readonly shows: string;
  readonly files?: Readonly<Record<string, string>>;
}

const IN_JSON = JSON.stringify(AWKWARD);

/** The programs that are measured. */
export const PROGRAMS: readonly Program[] = [
  {
    name: 'git',
    family: 'git',
    from: 'git',
    truth: gitTruth,
    calls: [
      ['git add', { pathspec: [AWKWARD_FILE] }],
      ['git commit', { message: AWKWARD }],
      ['git show', { name_only: true, format: '%s' }],
    ],
    shows: `${AWKWARD}\n\n${AWKWARD_FILE}`,
  },
  {
    name: 'gh',
    family: 'cobra',
    from: 'gh',
    truth: cobraTruth,
    calls: [
      ['gh config set', { key: 'editor', value: AWKWARD }],
      ['gh config get', { key: 'editor' }],
    ],
    shows: AWKWARD,
  },
  {
    name: 'docker',
    family: 'cobra',
    from: 'docker-cli',
    truth: cobraTruth,
    calls: [
      ['docker context create', { context_arg: 'proof', description: AWKWARD }],
      ['docker context inspect', { context_arg: ['proof'] }],
    ],
    shows: IN_JSON,
  },
  {
    name: 'kubectl',
    family: 'cobra',
    from: 'kubernetes-client',
    truth: cobraTruth,
    calls: [
      ['kubectl config set-credentials', { name: 'proof', username: AWKWARD }],
      ['kubectl config view', { output: 'json' }],
    ],
    shows: IN_JSON,
  },
  {
    name: 'cargo',
    family: 'clap',
    from: 'rust',
    truth: cargoTruth,
    calls: [
      ['cargo new', { path: '-a b', name: 'proof', vcs: 'none' }],
      ['cargo locate-project', { manifest_path: '-a b/Cargo.toml' }],
    ],
    shows: '/-a b/Cargo.toml',
  },
  {
    name: 'pip',
    family: 'optparse',
    from: 'pip',
    truth: pythonTruth,
    calls: [['pip hash', { file: [AWKWARD_FILE] }]],
    shows: `${AWKWARD_FILE}:\n--hash=sha256:`,
  },
  {
    name: 'curl',
    family: 'unknown',
    from: 'curl',
    truth: curlTruth,
    calls: [['curl', { url_arg: 'file:///dev/null', silent: true, write_out: AWKWARD.slice(1) }]],
    shows: AWKWARD.slice(1),
  },
  {
    name: 'jq',
    family: 'unknown',
    from: 'jq',
    truth: jqTruth,
    calls: [['jq', { null_input: true, args: true, jq_filter: '$ARGS.positional', file: [AWKWARD] }]],
    shows: IN_JSON,
  },
  {
    name: 'tar',
    family: 'getopt',
    from: 'tar',
    truth: getoptTruth,
    calls: [
      ['tar', { create: true, file: '-a.tar', file_arg: [AWKWARD_FILE] }],
      ['tar', { list: true, file: '-a.tar' }],
    ],
    shows: AWKWARD_FILE,
  },
  {
    name: 'pre-commit',
    family: 'argparse',
    from: 'pre-commit',
    truth: pythonTruth,
    files: {
      '-hooks a,b.yaml':
        'repos: [{repo: local, hooks: [{id: say, name: say, entry: "printf [%s]", language: system, stages: [commit]}]}]',
    },
    calls: [['pre-commit validate-config', { filenames: ['-hooks a,b.yaml'] }]],
    shows: 'hook id `say`',
  },
  {
    name: 'sqlite-utils',
    family: 'click',
    from: 'sqlite-utils',
    truth: pythonTruth,
    calls: [['sqlite-utils memory', { sql: `-- a comment\nselect '${AWKWARD.replaceAll("'", "''")}'`, raw: true }]],
    shows: AWKWARD,
  },
  {
    name: 'weasel',
    family: 'typer',
    from: 'weasel',
    truth: pythonTruth,
    files: { '-a b/project.yml': `title: ${IN_JSON}\n` },
    calls: [['weasel document', { project_dir: '-a b', emoji: false }]],
    shows: AWKWARD,
  },
  {
    name: 'oclif',
    family: 'oclif',
    from: 'npm:oclif@4.24.0',
    truth: oclifTruth,
    files: { "a b,'c'/package.json": '{ "name": "proof", "version": "1.0.0", "files": [], "oclif": {} }' },
    calls: [['oclif manifest', { path: "a b,'c'", jit: false }]],
    shows: "a b,'c'/oclif.manifest.json",
  },
];
