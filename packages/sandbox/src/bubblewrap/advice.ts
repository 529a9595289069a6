import { smallText } from '../layout/paths.js';

/** What to do when there is no `bwrap`. */
export const INSTALL_ADVICE =
  'Install it with `sudo apt install bubblewrap`, `sudo dnf install bubblewrap` or `conda install -c conda-forge bubblewrap`.';

/** Kernel settings that forbid the user namespaces which bubblewrap needs: the name, that value, and one that allows them. */
const SWITCHES = [
  ['kernel.apparmor_restrict_unprivileged_userns', '1', '0'],
  ['kernel.unprivileged_userns_clone', '0', '1'],
  ['user.max_user_namespaces', '0', '15000'],
] as const;

/** The command that is most likely to make a failing `bwrap` work on this machine. */
export function namespaceAdvice(): string {
  const blocking = SWITCHES.find(([name, off]) => smallText(`/proc/sys/${name.replace('.', '/')}`)?.trim() === off);
  if (blocking) return `Allow user namespaces with \`sudo sysctl -w ${blocking[0]}=${blocking[2]}\`.`;
  return (
    'It needs user namespaces. In a container, allow them with `docker run --security-opt seccomp=unconfined ' +
    `--security-opt apparmor=unconfined --security-opt systempaths=unconfined\`. Otherwise it may be broken. ${INSTALL_ADVICE}`
  );
}
