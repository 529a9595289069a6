/** All that the system needs to start a program. A source builds it once, and all its processes start from it. */
export interface Launch {
  /** An absolute path. */
  readonly executable: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly wrap?: LaunchWrap;
  /** Whether its output should be pipes, where the system has them, and not Node's usual sockets. */
  readonly getsRealPipes?: boolean;
  /** It starts no process of its own, so it needs no variable by which we could find those. */
  readonly startsNothing?: boolean;
  /** Bytes that the process can read from each of these descriptors. Those up to 4 are taken. */
  readonly descriptors?: Readonly<Record<number, Uint8Array>>;
}

/** Starts a program through another, such as a sandbox. */
export interface LaunchWrap {
  /** A process that was started ahead serves only calls with the same key. With no key, none is started ahead. */
  readonly key?: string;
  /** The first process only waits for the program: it reports a signal as a status, and its end kills the program. */
  readonly hasSupervisor?: boolean;
  /** Called just before each process starts. If it throws, the call is refused. */
  readonly apply: (launch: Launch) => Launch;
}
