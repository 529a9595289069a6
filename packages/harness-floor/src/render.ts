import type { Identity, Json } from './identity.js';
import type { FloorPayload } from './payload.js';

// What JSON leaves unescaped, though it breaks a line, hides text or reorders it.
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/** The whole payload as Markdown, the disclosure first. The operator's documents stand verbatim. */
export function renderFloorText(payload: FloorPayload): string {
  const { off_host_consent, operator_rules, active_persona, identity } = payload;
  return [
    `# Disclosure\n\n${off_host_consent}`,
    `# Operator rules\n\n${operator_rules.trim() ? operator_rules : 'None are set.'}`,
    ...(active_persona ? [`# Persona: ${bareOrQuoted(active_persona.name)}\n\n${active_persona.text}`] : []),
    `# Identity\n\n${renderIdentityText(identity)}`,
  ].join('\n\n');
}

/** An identity as a Markdown list. A program's data stays on its own line, so it cannot pose as a rule or a field. */
export function renderIdentityText(identity: Identity): string {
  const { active_profile, readiness, next_action, facts } = identity;
  const factLines = Object.entries(facts).map(([name, value]) => `  - ${bareOrQuoted(name)}: ${quoted(value)}`);
  return [
    `- Active profile: ${active_profile === null ? 'none' : quoted(active_profile)}`,
    `- Readiness: ${readiness}`,
    ...(next_action === null ? [] : [`- Next action: ${next_action.replace(/\s+/g, ' ').replace(INVISIBLE, escaped)}`]),
    ...(factLines.length > 0 ? ['- Facts:', ...factLines] : []),
  ].join('\n');
}

function bareOrQuoted(name: string): string {
  return /^\p{L}[\p{L}\p{N}_.-]*$/u.test(name) ? name : quoted(name);
}

function quoted(value: Json): string {
  return JSON.stringify(value).replace(INVISIBLE, escaped);
}

function escaped(character: string): string {
  const units = character.split('');
  return units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
}
