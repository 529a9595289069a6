import { createJobs, resolvePath } from '@verbport/runner';
import type { Source } from '@verbport/schema-core';
import { checkPersona, resolveSurfaceMode, type Surface } from '@verbport/surface-policy';
import { createApprovals } from './approval/approvals.js';
import { createAuditLog } from './audit/audit-log.js';
import { type Connection, type ConnectOptions, connect } from './connection.js';
import { currentCatalogs, followSources } from './follow-sources.js';
import type { Host, Served } from './host.js';
import {
  assertProtected,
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
import { assertReloadable } from './settings/reloadable.js';
import { checkSettings, type Settings } from './settings/settings.js';
import { HOST, type Sharing } from './sharing.js';
import { createMemoryStore } from './store/memory-store.js';
import { builtInNames } from './tools/built-ins.js';

const DEFAULT_ANSWER_WITHIN_SECONDS = 45;

/** Gives the sources as they are now, with their checked policy. */
type Following = () => Promise<Served>;

/** What a reload replaces, besides the surface. */
type ReloadedParts = Pick<Host, 'settings' | 'documents' | 'identity'>;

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
  /** Those in force. */
  readonly settings: Settings;
  /** The surface, once every source is read and the policy is checked. It rejects with a late `SetupError`. */
  readonly ready: Promise<Surface>;
  readonly connect: (options?: ConnectOptions) => Connection;
  /**
   * Puts new settings in force, with no call dropped. It rejects with a `SetupError`, and changes nothing, if they are
   * bad or need a restart.
   */
  readonly reload: (settings: Settings) => Promise<void>;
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
  const readPolicy = (written: Settings): ReloadedParts => {
    checkSettings(written);
    const given = withGuard(written);
    resolveSurfaceMode(given.surface);
    for (const { persona } of [given, ...Object.values(given.tokens ?? {})]) checkPersona(given, persona);
    for (const persona of Object.values(given.oidc?.personas ?? {})) checkPersona(given, persona);
    const identity = createIdentityProbe(given, folder, sources, async () => (await checked).sandboxes);
    return { settings: given, documents: readDocuments(given, folder, warn), identity };
  };
  let policy = readPolicy(options.settings ?? {});
  const { settings } = policy;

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
  let following = 'then' in sources ? sources.then(accept) : Promise.resolve(accept(sources));
  const latest = async (): Promise<Served> => (await following)();
  const checked = latest();
  const ready = checked.then(({ surface }) => surface);
  // A late fault is for whoever awaits `ready`; until then it must not end the process.
  ready.catch(() => {});

  const name = options.name ?? (known.map(({ catalog }) => catalog.name).join(', ') || 'verbport');
  const toolNames = builtInNames(settings.prefix);
  const audit = typeof settings.audit === 'string' ? { file: settings.audit, maxBytes: undefined } : settings.audit;
  const sharing: Sharing = { store: createMemoryStore() };
  const reloadListeners = new Set<() => unknown>();
  const host: Host = {
    name,
    toolNames,
    get settings(): Settings {
      return policy.settings;
    },
    get documents(): Host['documents'] {
      return policy.documents;
    },
    get identity(): Host['identity'] {
      return policy.identity;
    },
    get answerWithinSeconds(): number {
      return policy.settings.answerWithinSeconds ?? DEFAULT_ANSWER_WITHIN_SECONDS;
    },
    onReload: (listener) => {
      reloadListeners.add(listener);
      return () => void reloadListeners.delete(listener);
    },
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
  const reload = async (written: Settings): Promise<void> => {
    // Copied, because a waiting call detects a reload by the settings being a different object.
    const next = readPolicy({ ...written });
    const given = next.settings;
    const { sandboxes: opened } = await checked;
    assertReloadable(settings, given);
    assertProtected(opened, settings, given, folder);
    sharing.checkReload?.(given);
    const catalogs = await currentCatalogs(known);
    const follow = followSources(
      known,
      (current) => checkSources(current, given, folder, warn, opened),
      warn,
      catalogs,
    );
    [policy, following] = [next, Promise.resolve(follow)];
    await Promise.allSettled([...reloadListeners].map(async (listener) => listener()));
  };
  let reloading: Promise<unknown> = Promise.resolve();
  const close = async (drainSeconds?: number): Promise<void> => {
    await Promise.all([host.approvals.close(), host.jobs.close({ drainSeconds })]);
    await Promise.all(known.map((source) => source.close?.()));
  };
  const service: Service = {
    name,
    version,
    get settings(): Settings {
      return policy.settings;
    },
    ready,
    reload: (given) => {
      const done = reloading.then(() => reload(given));
      reloading = done.catch(() => {});
      return done;
    },
    connect: (connecting = {}) => {
      checkPersona(policy.settings, connecting.persona);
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
