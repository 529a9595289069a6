/** Real work for a published program, as an agent would find it and ask for it. */
export interface PublishedCall {
  /** The name of its executable. */
  readonly bin: string;
  /** What the folder holds beforehand. */
  readonly files: Readonly<Record<string, string>>;
  readonly query: string;
  readonly command: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  /** A file that the call writes, with a piece of its text. */
  readonly writes: readonly [file: string, text: string];
  /** A file that the call would have written if an argument had been lost. */
  readonly leavesOut?: string;
}

/** The calls that both the console's tests and the proofs make. */
export const PUBLISHED_CALLS: readonly PublishedCall[] = [
  {
    bin: 'knex',
    files: { 'knexfile.js': "module.exports = { client: 'pg' };" },
    query: 'create a seed file',
    command: 'knex seed:make',
    arguments: { name: 'users', x: 'ts' },
    writes: ['seeds/users.ts', 'export async function seed'],
    leavesOut: 'seeds/users.js',
  },
  {
    bin: 'typeorm',
    files: {},
    query: 'create a new migration file',
    command: 'typeorm migration:create',
    arguments: { path: 'm/Init', timestamp: 1_700_000_000_000 },
    writes: ['m/1700000000000-Init.ts', 'class Init1700000000000'],
  },
  {
    bin: 'sequelize',
    files: { 'models/.keep': '', 'migrations/.keep': '' },
    query: 'generate a model',
    command: 'sequelize model:generate',
    arguments: { name: 'User', attributes: 'email:string,age:integer' },
    writes: ['models/user.js', 'age: DataTypes.INTEGER'],
  },
  {
    bin: 'nest',
    files: { 'package.json': '{}', 'nest-cli.json': '{ "sourceRoot": "src" }' },
    query: 'generate a service',
    command: 'nest generate',
    arguments: { schematic: 'service', name: 'cats', spec: false },
    writes: ['src/cats/cats.service.ts', 'class CatsService'],
    leavesOut: 'src/cats/cats.service.spec.ts',
  },
];
