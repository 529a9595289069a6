import { type JsonObject, takesOf } from '@verbport/schema-core';
import type { RuledVerb } from '../rules/ruled-verb.js';
import type { ReceivedValues } from './received.js';

/**
 * The defaults that the operator's rules were judged by. They are sent, since an environment variable or a config file
 * could otherwise put another value in their place.
 */
export function judgedDefaults({ limits, conditions }: RuledVerb, received: ReceivedValues): JsonObject {
  const constrained = limits.filter(({ constraint }) => !constraint.optional).map(({ parameter }) => parameter);
  const tested = conditions
    .flatMap(({ rule, clauses }) => (rule.isPack ? [] : clauses))
    .flatMap(({ parameters, wanted }) => (typeof wanted === 'boolean' ? [] : parameters));
  return Object.fromEntries(
    [...constrained, ...tested].flatMap((parameter) => {
      const { name, flag, secret, default: value } = parameter;
      const { origin, unseen } = received(parameter);
      const isSendable = flag !== undefined && !secret && value !== undefined && takesOf(parameter) !== 'none';
      return isSendable && origin === 'default' && !unseen ? [[name, value]] : [];
    }),
  );
}
