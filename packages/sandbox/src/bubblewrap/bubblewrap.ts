import type { Command, Enforcer, WrappedCommand } from '../backend.js';
import type { Layout, PathRule } from '../layout/layout.js';
import { type Architecture, offlineFilter } from './seccomp.js';

/** Inside the sandbox this is a new, empty file system in memory. */
const SCRATCH = '/dev/shm';

const ISOLATED = [
  ...['--unshare-all', '--cap-drop', 'ALL'],
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--tmpfs', SCRATCH, '--proc', '/proc'],
];
const OPEN = ['--dev-bind', '/', '/'];

/** Enforces layouts with Linux's namespaces, through the `bwrap` at this path. */
export function bubblewrap(executable: string, architecture: Architecture): Enforcer {
  const filter = offlineFilter(architecture);

  function wrap(layout: Layout, { argv, cwd, firstDescriptor = 3 }: Command): WrappedCommand {
    const inputs: Uint8Array[] = [];
    const descriptorOf = (content: Uint8Array): string => String(firstDescriptor + inputs.push(content) - 1);
    const mounts = layout.rules.flatMap((rule) => mountOf(rule, descriptorOf));
    // These close last, since a deeper mount must make its mount point in them. Root can write to /proc/sys without
    // any capability, so /proc is among them.
    const closed = layout.rules.flatMap((rule) => (rule.kind === 'hidden' && rule.isFolder ? rule.path : []));
    const network = layout.network ? ['--share-net'] : ['--seccomp', descriptorOf(filter)];
    const options = layout.isOpen
      ? [...OPEN, ...mounts]
      : [...ISOLATED, ...mounts, ...['/dev', '/proc', ...closed].flatMap((path) => ['--remount-ro', path]), ...network];
    // In a session of its own, it can neither signal its caller's process group nor type into its terminal.
    const lifetime = ['--new-session', '--die-with-parent'];
    return { argv: [executable, ...options, ...lifetime, '--chdir', cwd, '--', ...argv], env: layout.env, inputs };
  }
  return { name: 'bubblewrap', executable, scratch: SCRATCH, wrap };
}

function mountOf(rule: PathRule, descriptorOf: (content: Uint8Array) => string): string[] {
  const { path } = rule;
  switch (rule.kind) {
    case 'writable':
      return ['--bind', path, path];
    case 'read-only':
      return ['--ro-bind-try', path, path];
    case 'throwaway':
      return ['--overlay-src', path, '--tmp-overlay', path];
    case 'layered':
      return ['--overlay-src', path, '--overlay', rule.upper, rule.work, path];
    case 'hidden':
      // A device on such a mount cannot be opened, so reading a hidden file fails and does not give an empty one.
      return rule.isFolder ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
    case 'replaced':
      return ['--ro-bind-data', descriptorOf(Buffer.from(rule.text)), path];
  }
}
