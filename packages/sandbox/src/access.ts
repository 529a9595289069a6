/** `read-only`: nothing lasts. `sealed`: nothing lasts, and there is no network or socket. `confined`: some writes last. */
export type Profile = 'read-only' | 'sealed' | 'confined';

/** Environment variables. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** What a command may reach. A path is absolute, starts with `~` or `$NAME`, or is relative to the first folder. */
export interface Grant {
  /** More places to write. A missing one is made if it ends in a slash. A protected path is opened only by naming it, or something in it. */
  readonly write?: readonly string[];
  /** Hidden paths to show, by naming them or something in them. */
  readonly read?: readonly string[];
  /** Whether it has the network and sockets. True by default. */
  readonly network?: boolean;
}

/** What holds for every command of one sandbox. */
export interface Access extends Grant {
  /** The absolute folders that it works in. One inside a git working tree stands for the whole tree. */
  readonly folders: readonly [string, ...string[]];
  /** Hidden, besides the usual credentials and control sockets. */
  readonly hide?: readonly string[];
  /** Never written, besides the usual files that run code later. */
  readonly protect?: readonly string[];
  /** The command's own environment, which says where its home and temporary folders are. */
  readonly env: Variables;
}
