/** One call of an agent. */
export interface Step {
  readonly line: string;
  /** What must be in the answer, where it is too long to be compared whole with the shell's. */
  readonly mustShow?: readonly string[];
}

/** A piece of work, as the lines that an agent would type. */
export interface Job {
  readonly title: string;
  /** The served programs, by the word that starts their lines. */
  readonly programs: Readonly<Record<string, readonly string[]>>;
  readonly files?: Readonly<Record<string, string>>;
  /** A bash script that prepares the project. Each side has its own copy. */
  readonly setUp?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly steps: readonly (string | Step)[];
  /** A bash script that prints the state that the job leaves. Both sides must print the same. */
  readonly state?: string;
}

/** A job that holds an everyday mistake. Nobody approves a call in it. */
export interface Mistake extends Job {
  /** What was lost, from the state that the job left and all that the agent was shown. */
  readonly lost: (state: string, shown: string) => string | undefined;
}

/** Programs that are served under their own names. */
export function programs(...names: string[]): Job['programs'] {
  return Object.fromEntries(names.map((name) => [name, [name]]));
}
