import { createJobs, resolvePath } from '@verbport/runner';
import type { Source } from '@verbport/schema-core';
import { checkPersona, resolveSurfaceMode, type Surface } from '@verbport/surface-policy';
import { createApprovals } from './approval/approvals.js';
import { createAuditLog } from './audit/audit-log.js';
import { type Connection, type ConnectOptions, connect } from './connection.js';
import { followSources } from './follow-sources.js';
import type { Host, Served } from './host.js';
import {
  foreseeSandboxes,
  missingSandboxes,
  openSandboxes,
  type Sandboxes,
  wantsSandbox,
} from './sandbox/open-sandboxes.js';
import { type SandboxSummary, summarize } from './sandbox/summary.js';
import { awaitServed, checkSources } from './served.js';
import { readDocuments } from './settings/documents.js';
import { withGuard } from './settings/guard.js';
import { createIdentityProbe } from './settings/identity-probe.js';
import { checkSettings, type Settings } from './settings/settings.js';
import { HOST } from './sharing.js';
import { createMemoryStore } from './store/memory-store.js';
import { builtInNames } from './tools/built-ins.js';

const DEFAULT_ANSWER_WITHIN_SECONDS = 45;

/** Gives the sources as they are now, with their checked policy. */
type Following = () => Promise<Served>;

/** What to serve. */
export interface ServiceOptions {
  /** With a promise, clients can connect while a program is still being read. */
  readonly sources: readonly Source[] | Promise<readonly Source[]>;
  readonly settings?: Settings;
  /** What the server calls itself. By default, after its sources. */
  readonly name?: string;
  readonly version?: string;
  /** What the settings' paths are relative to. By default, the present folder. */
  readonly folder?: string;
  /** By default, warnings go to stderr. */
  readonly onWarning?: (message: string) => void;
}

/** Sources behind one policy, ready for any transport. */
export interface Service {
  readonly name: string;
  readonly version: string;
  readonly settings: Settings;
  /** The surface, once every source is read and the policy is checked. It rejects with a late `SetupError`. */
  readonly ready: Promise<Surface>;
  readonly connect: (options?: ConnectOptions) => Connection;
  /** Says why the audit log cannot be written, if there is one and it cannot. */
  readonly findAuditFault: () => string | undefined;
  /** The sandbox of each source that is to have one, once `ready` has settled. */
  readonly describeSandboxes: () => SandboxSummary[];
  /** Lets running calls finish for up to `drainSeconds`, then ends them and all that the sources keep running. */
  readonly close: (options?: { readonly drainSeconds?: number }) => Promise<void>;
}

/** Makes a service, or throws a `SetupError`. Of sources that are still a promise, it checks what it can. */
export function createService(options: ServiceOptions): Service {
  const { sources, version = '0.0.0', onWarning: warn = console.error } = options;
  const folder = resolvePath('.', options.folder ?? '.');
  checkSettings(options.settings ?? {});
  const settings = withGuard(options.settings ?? {});
  resolveSurfaceMode(settings.surface);
  for (const { persona } of [settings, ...Object.values(settings.tokens ?? {})]) checkPersona(settings, persona);
  for (const persona of Object.values(settings.oidc?.personas ?? {})) checkPersona(settings, persona);
  const documents = readDocuments(settings, folder, warn);

  let known: readonly Source[] = [];
  let closing: Promise<void> | undefined;
  let sandboxes: Sandboxes | undefined;
  const accept = (arrived: readonly Source[]): Following | Promise<Following> => {
    known = arrived;
    // Sources that were still being read when the service closed.
    if (closing) for (const source of arrived) void source.close?.();
    const follow = (opened: Sandboxes): Following => {
      sandboxes = opened;
      return followSources(arrived, (current) => checkSources(current, settings, folder, warn, opened), warn);
    };
    // With no sandbox to wait for, a bad policy is thrown at once.
    return wantsSandbox(arrived, settings)
      ? openSandboxes(arrived, settings, folder, warn).then(follow)
      : follow(new Map());
  };
  const following = 'then' in sources ? sources.then(accept) : Promise.resolve(accept(sources));
  const latest = async (): Promise<Served> => (await following)();
  const checked = latest();
  const ready = checked.then(({ surface }) => surface);
  // A late fault is for whoever awaits `ready`; until then it must not end the process.
  ready.catch(() => {});

  const name = options.name ?? (known.map(({ catalog }) => catalog.name).join(', ') || 'verbport');
  const toolNames = builtInNames(settings.prefix);
  const audit = typeof settings.audit === 'string' ? { file: settings.audit, maxBytes: undefined } : settings.audit;
  const sharing = { store: createMemoryStore() };
  const host: Host = {
    name,
    settings,
    toolNames,
    documents,
    answerWithinSeconds: settings.answerWithinSeconds ?? DEFAULT_ANSWER_WITHIN_SECONDS,
    identity: createIdentityProbe(settings, folder, sources, async () => (await checked).sandboxes),
    missingSandboxes: async () => missingSandboxes(sandboxes ?? (await foreseeSandboxes(name, settings))),
    descriptions: () =>
      known.flatMap(({ catalog, description }) => (description ? `${catalog.name}: ${description}` : [])),
    warn,
    sharing,
    approvals: createApprovals(() => sharing.store, warn),
    audit: audit && createAuditLog(resolvePath(folder, audit.file), warn, audit.maxBytes),
    jobs: createJobs({ maxRunning: settings.maxRunning, maxPerCaller: settings.maxPerCaller, jobTool: toolNames.job }),
    served: (waitSeconds) => awaitServed(latest(), waitSeconds),
  };
  const close = async (drainSeconds?: number): Promise<void> => {
    await Promise.all([host.approvals.close(), host.jobs.close({ drainSeconds })]);
    await Promise.all(known.map((source) => source.close?.()));
  };
  const service: Service = {
    name,
    version,
    settings,
    ready,
    connect: (connecting = {}) => {
      checkPersona(settings, connecting.persona);
      return connect(host, latest, connecting);
    },
    findAuditFault: () => host.audit?.findFault(),
    describeSandboxes: () => summarize(sandboxes ?? new Map()),
    close: ({ drainSeconds } = {}) => {
      closing ??= close(drainSeconds);
      return closing;
    },
  };
  return Object.assign(service, { [HOST]: host });
}
