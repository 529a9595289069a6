// Data only. `~` is a home folder, `$NAME` a variable, and `$UID` the user's number.

/** Hidden: credentials, and sockets through which a command could have another process act for it. */
export const SECRET_PATHS: readonly string[] = [
  ...['~/.ssh', '~/.gnupg', '~/.netrc', '~/.git-credentials', '~/.config/git/credentials', '~/.password-store'],
  ...['~/.aws', '~/.azure', '~/.config/gcloud', '~/.oci', '~/.kube', '~/.docker', '~/.config/containers/auth.json'],
  ...['~/.config/gh', '~/.config/glab-cli', '~/.config/hub', '~/.config/op', '~/.config/rclone', '~/.config/sops'],
  ...['~/.terraform.d/credentials.tfrc.json', '~/.terraformrc', '~/.vault-token', '~/.pgpass', '~/.my.cnf'],
  ...['~/.pypirc', '~/.cargo/credentials', '~/.cargo/credentials.toml', '~/.gem/credentials', '~/.s3cfg'],
  ...['~/.claude.json', '~/.claude/.credentials.json', '~/.codex/auth.json', '~/.gemini/oauth_creds.json'],
  ...['~/.local/share/keyrings', '~/.mozilla', '~/.config/google-chrome', '~/.config/chromium'],
  ...['~/.local/state/verbport', '~/.cache/git/credential', '~/.git-credential-cache'],
  ...['~/.bash_history', '~/.zsh_history', '~/Library/Keychains', '~/Library/Cookies', '/etc/shadow'],
  ...['/run/secrets', '/var/run/secrets', '$KUBECONFIG', '$GOOGLE_APPLICATION_CREDENTIALS'],
  ...[
    '$AWS_SHARED_CREDENTIALS_FILE',
    '$SSH_AUTH_SOCK',
    '$DOCKER_HOST',
    '$GH_CONFIG_DIR',
    '$DOCKER_CONFIG',
    '$PGPASSFILE',
    '$GNUPGHOME',
    '$CARGO_HOME/credentials.toml',
    '/tmp/.X11-unix',
    '/tmp/tmux-$UID',
  ],
  ...['/var/run/docker.sock', '/run/docker.sock', '/run/containerd', '/run/podman', '/run/crio', '/run/libvirt'],
  ...['/run/dbus', '/run/systemd/private', '/run/snapd.socket', '/run/screen', '/var/snap/lxd/common/lxd/unix.socket'],
  ...['bus', 'systemd', 'gnupg', 'keyring', 'podman', 'containers', 'docker.sock'].flatMap((name) => [
    `$XDG_RUNTIME_DIR/${name}`,
    `/run/user/$UID/${name}`,
  ]),
];

/** Settings that hold credentials too. They are shown without the lines that match. */
export const MIXED_FILES: Readonly<Record<string, RegExp>> = {
  '~/.npmrc': /^.*(_auth|_password|\bkey\s*=|:\/\/[^/\s]*:[^/\s]*@).*$/gim,
  '~/.yarnrc.yml': /^.*npmAuth(Token|Ident).*$/gm,
};

/** Folders of root's settings whose owner is checked by the program that uses a credential, by that credential. */
export const OWNER_CHECKED: Readonly<Record<string, string>> = { '~/.ssh': '/etc/ssh/ssh_config.d' };

/** Protected in every folder that can be written: other programs run what these say, outside any sandbox. */
export const PROJECT_HOOKS: readonly string[] = [
  ...['.husky', '.githooks', '.pre-commit-config.yaml', 'lefthook.yml', '.envrc', '.vscode', '.idea', '.zed'],
  ...['.mcp.json', '.claude', '.cursor', '.codex', '.gemini', '.windsurf'],
  ...['.profile', '.bashrc', '.bash_profile', '.bash_login', '.bash_logout', '.zshrc', '.zshenv', '.zprofile'],
  ...['.zlogin', '.gitconfig'],
];

/** The same, for a home folder that can be written. */
export const HOME_HOOKS: readonly string[] = [
  ...[...PROJECT_HOOKS, '.bash_aliases', '.xprofile', '.xinitrc', '.vimrc', '.tmux.conf', '.npmrc', '.local/bin'],
  ...['fish', 'git', 'nvim', 'direnv', 'autostart', 'systemd', 'environment.d', 'Code', 'Claude', 'zed'].map(
    (name) => `.config/${name}`,
  ),
  ...['Library/LaunchAgents', 'Library/Application Support/Claude', 'Library/Application Support/Code'],
].map((name) => `~/${name}`);

/** The same, beside the caches that a package manager may be let write. */
export const TOOL_HOOKS: readonly string[] = [
  '~/.npm/_npx',
  ...['bin', 'env', 'config', 'config.toml'].flatMap((name) => [`~/.cargo/${name}`, `$CARGO_HOME/${name}`]),
];

/** Protected in a repository's own folder, besides `hooks`. `commondir` says where git looks for the others. */
export const GIT_SETTINGS: readonly string[] = ['config', 'config.worktree', 'commondir'];

/** The same, in a linked worktree's folder there. `gitdir` says where that worktree is. */
export const WORKTREE_SETTINGS: readonly string[] = ['config.worktree', 'commondir', 'gitdir'];

/** Caches that programs expect to write to, by the variable that moves each. What they hold is run later, so no write lasts. */
export const CACHES: Readonly<Record<string, string>> = { XDG_CACHE_HOME: '~/.cache', npm_config_cache: '~/.npm' };
