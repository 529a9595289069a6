import type { Denial, SweptPath } from '@verbport/runner/sandbox';
import type { SandboxProfile } from '@verbport/schema-core';
import type { Scope } from '../host.js';

/** What the agent and the operator are told of a limit. Only the operator learns how to loosen the sandbox. */
export interface DenialMessages {
  readonly agent: string;
  readonly operator: string;
}

const KEYS: Record<Denial, string> = {
  write: 'add the path to "sandbox.write"',
  network: 'add the verb to "sandbox.network"',
  access: 'add the path to "sandbox.read" if it is hidden, or to "sandbox.write"',
};

/** Explains an error that looks like the sandbox's doing. */
export function denialMessages(id: string, profile: SandboxProfile, denial: Denial, network: boolean): DenialMessages {
  const writes = {
    'read-only': 'lets no write last',
    sealed: 'allows no write',
    confined: "allows writes only in the source's folders, and not to hooks or settings there",
  }[profile];
  const offline = 'gives it no network and no sockets';
  const limit = {
    write: writes,
    network: offline,
    access: `hides credentials, ${network ? '' : `${offline}, `}and ${writes}`,
  };
  const key =
    profile === 'sealed' && denial !== 'access'
      ? 'declare its effect under "effects"'
      : profile === 'read-only' && denial === 'write'
        ? 'declare it under "effects.write", and add any path outside its folders to "sandbox.write"'
        : `${KEYS[denial]}${denial === 'access' && !network ? `, or ${KEYS.network}` : ''}`;
  const wayOut = profile === 'sealed' ? '' : ' If that caused the error, only the operator can allow more.';
  return {
    agent: `It ran in the "${profile}" sandbox, which ${limit[denial]}.${wayOut}`,
    operator: `"${id}" met what may be a limit of the "${profile}" sandbox. To allow it, ${key}.`,
  };
}

/** Says that protected paths appeared during a call, and what became of them. */
export function sweepMessages(id: string, swept: readonly SweptPath[]): DenialMessages {
  const paths = swept.map(({ path }) => path).join(', ');
  const fates = swept.map(({ path, movedTo }) => (movedTo ? `${path} was moved to ${movedTo}.` : `Check ${path}.`));
  return {
    agent: `The "confined" sandbox protects ${paths}, so the change there was taken back. Its other changes were made. Only the operator can allow it.`,
    operator: `A protected path was written while "${id}" ran. ${fates.join(' ')} To allow it, add the path to "sandbox.write".`,
  };
}

/** Ends the answer to a sealed read. The program's own words may say otherwise, and its errors may go unprinted. */
export function sealedNote({ host: { settings, toolNames }, client: { persona } }: Scope): string {
  const readsOnly = settings.readOnly || (persona !== undefined && settings.personas?.[persona]?.maxEffect === 'read');
  const wayOut = `To write or connect, use ${toolNames.execute}${readsOnly ? ', which the operator has limited to reads here' : ''}.`;
  return `[It ran in the "sealed" sandbox, with no network. Nothing was changed, whatever it printed. ${wayOut}]\n`;
}
