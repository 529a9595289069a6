/** What the kernel lets a call touch. `read-only`: nothing lasts. `sealed`: nor is there a network. `confined`: some writes last. */
export type SandboxProfile = 'read-only' | 'sealed' | 'confined';

/** The `sandbox` key of a config or of a source, as an object. */
export interface SandboxSettings {
  readonly write?: readonly string[];
  readonly read?: readonly string[];
  readonly hide?: readonly string[];
  /** Whether calls have the network and sockets, or selectors of the verbs that do. */
  readonly network?: boolean | readonly string[];
  /** Rehearses each call that must ask. */
  readonly preview?: boolean;
  /** Goes on without a sandbox where none works. */
  readonly optional?: boolean;
}

/** What a source brings to its sandbox, should it get one. A source that has this honours `Call.wrap`. */
export interface SourceSandboxing {
  /** Its own `sandbox` key, which is laid over the server's. */
  readonly setting?: boolean | SandboxSettings;
  /** The files that it was made from, which no call may change. */
  readonly protect?: readonly string[];
  /** The files that hold its secrets, which no call may read. */
  readonly hide?: readonly string[];
}
