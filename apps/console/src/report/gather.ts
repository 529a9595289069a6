import { createService, type SandboxSummary, type Settings } from '@verbport/mcp-server';
import { type Gap, verbId } from '@verbport/schema-core';
import type { SurfaceMode } from '@verbport/surface-policy';
import type { Session } from '../session.js';
import { judgeVerb, type VerbAccess } from './access.js';
import { estimateTokens } from './token-estimate.js';

/** All that the page says. The page holds no time, path, command line or environment. */
export interface ReportData {
  readonly settings: Settings;
  readonly mode: SurfaceMode;
  /** The columns. `undefined` is the server with no persona, which is left out where one is in force. */
  readonly personas: readonly (string | undefined)[];
  readonly sources: readonly SourceAccess[];
  readonly sandboxes: readonly SandboxSummary[];
  readonly costs: readonly Cost[];
}

/** One source under the policy. */
export interface SourceAccess {
  readonly name: string;
  readonly adapter: string;
  readonly verbs: readonly VerbAccess[];
  readonly gaps: readonly { readonly id: string; readonly reason: Gap['reason'] }[];
}

/** The size of one surface's tool list. */
export interface Cost {
  readonly mode: SurfaceMode;
  readonly tools: number;
  readonly tokens: number;
}

/** Judges every verb under every persona, and measures both surfaces. `folder` is what the settings are relative to. */
export async function gatherReport(session: Session, folder: string): Promise<ReportData> {
  const { surface, service, sources } = session;
  const personas = [...new Set([surface.persona, ...Object.keys(service.settings.personas ?? {})])];
  const columns = personas.map((persona) => surface.withPersona(persona));
  return {
    settings: service.settings,
    mode: surface.mode,
    personas,
    sources: sources.map(({ catalog: { name, gaps }, adapter }) => ({
      name,
      adapter,
      verbs: surface.entries.filter(({ source }) => source === name).map((one) => judgeVerb(one, surface, columns)),
      gaps: gaps.map(({ path, reason }) => ({ id: verbId(name, path), reason })),
    })),
    sandboxes: service.describeSandboxes(),
    costs: [await measure('core', session, folder), await measure('full', session, folder)],
  };
}

async function measure(mode: SurfaceMode, { service, sources }: Session, folder: string): Promise<Cost> {
  const twin = createService({
    // The sources stay the session's to close, and the session has given the warnings that apply.
    sources: sources.map((source) => ({ ...source, close: undefined })),
    settings: { ...service.settings, surface: mode, audit: undefined },
    folder,
    onWarning: () => {},
  });
  const tools = await twin.connect().listTools();
  await twin.close();
  return { mode, tools: tools.length, tokens: estimateTokens(tools) };
}
