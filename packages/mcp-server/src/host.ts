import type { Jobs } from '@verbport/runner';
import type { Source } from '@verbport/schema-core';
import type { Surface } from '@verbport/surface-policy';
import type { Approvals } from './approval/approvals.js';
import type { AuditLog } from './audit/audit-log.js';
import type { Refused } from './result.js';
import type { Sandboxes } from './sandbox/open-sandboxes.js';
import type { Documents } from './settings/documents.js';
import type { IdentityProbe } from './settings/identity-probe.js';
import type { Settings } from './settings/settings.js';
import type { Sharing } from './sharing.js';
import type { BuiltInNames } from './tools/built-ins.js';

/** What all connections to one service share. A reload changes its `settings`, and what follows from them. */
export interface Host {
  readonly name: string;
  readonly settings: Settings;
  readonly answerWithinSeconds: number;
  readonly toolNames: BuiltInNames;
  readonly documents: Documents;
  /** What each source that has been read says that it is for. */
  readonly descriptions: () => readonly string[];
  readonly identity: IdentityProbe;
  readonly approvals: Approvals;
  readonly sharing: Sharing;
  readonly audit?: AuditLog;
  readonly jobs: Jobs;
  /** Says which sources go without their sandbox, and why. It does not wait for them to be read. */
  readonly missingSandboxes: () => Promise<string[]>;
  /** Calls a listener after each reload, until the function that it gives is called. */
  readonly onReload: (listener: () => unknown) => () => void;
  /** Tells the operator. */
  readonly warn: (message: string) => void;
  /** The sources and their checked policy, or why they are not there after this long. */
  readonly served: (waitSeconds: number) => Promise<Served | Refused>;
}

/** Sources whose policy has been checked. */
export interface Served {
  /** Those that were in force then. */
  readonly settings: Settings;
  readonly surface: Surface;
  readonly sources: readonly Source[];
  readonly sourceOf: (name: string) => Source;
  /** The absolute folders in which a line's `>` and `<` may name a file. */
  readonly redirects: readonly string[];
  readonly sandboxes: Sandboxes;
  /** Some source gives JSON, whose fields can be selected. */
  readonly givesJson: boolean;
}

/** One client, and the little that is remembered of it. */
export interface Client {
  /** Owns jobs and approvals, and is named in the audit log. */
  readonly caller: string;
  readonly persona?: string;
  /** Each request stands alone, so what it has seen cannot be remembered. */
  readonly isStateless: boolean;
  /** Absent where the protocol forbids a tool list that varies by connection. */
  readonly onToolsChanged?: () => void;
  readonly activeToolsets: Set<string>;
  /** The label that it last read: `null` for no profile. */
  seenProfile?: string | null;
}

/** One client's view of a service whose sources are ready. */
export interface Scope extends Served {
  readonly host: Host;
  readonly client: Client;
}

/** The scope of one client: the surface is that of its persona. */
export function scopeOf(host: Host, client: Client, served: Served): Scope {
  return { ...served, surface: served.surface.withPersona(client.persona), host, client };
}
