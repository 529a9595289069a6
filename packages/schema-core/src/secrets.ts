import type { Parameter } from './catalog.js';
import { snakeCase } from './names.js';

// A name is judged by how it ends: `token_file` names a place, and no secret.
const SECRET_ENDINGS = [
  'token|password|passwd|passphrase|secret|credentials?|bearer|secret_(string|value)',
  '(api|access|secret|private|signing|license|encryption)_?key',
  // These also end harmless words, such as `bypass`.
  '(^|_)(pass|pwd|pin|otp|auth|authorization|cookie)',
];
const SECRET_NAME = new RegExp(`(${SECRET_ENDINGS.join('|')})(_arg|_parent)?$`);

/** Whether a variable, flag or key is named like a token, password or key. `PWD` is the shell's current folder. */
export function isSecretName(name: string): boolean {
  return name !== 'PWD' && SECRET_NAME.test(snakeCase(name));
}

/** Whether a parameter's value is a secret, by its mark or its name. A switch or a listed choice hides nothing. */
export function isSecret({ name, type, secret, choices }: Parameter): boolean {
  return secret === true || (type !== 'boolean' && !choices && isSecretName(name));
}

/** A parameter as a catalog may hold it: with no default, if that is a secret. */
export function withoutSecretDefault(parameter: Parameter): Parameter {
  const { default: value, ...rest } = parameter;
  return value !== undefined && isSecret(parameter) ? rest : parameter;
}
