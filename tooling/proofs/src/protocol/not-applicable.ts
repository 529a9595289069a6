/** Scenarios, or single checks of one, that only the suite's own reference server can pass. */
export const NOT_APPLICABLE: readonly { readonly names: RegExp; readonly reason: string }[] = [
  {
    names:
      /^(completion-complete|logging-set-level|tools-call-with-logging|resources-(un)?subscribe|server-sse-polling)$/,
    reason:
      'An optional feature that the server does not declare: completion, logging, subscriptions, resumable streams',
  },
  {
    names: /^(tools-call-(image|audio|embedded-resource|mixed-content)|prompts-get-(embedded-resource|with-image))$/,
    reason: 'Needs content that is not text',
  },
  {
    names: /^resources-(read-text|read-binary|templates-read)$/,
    reason: "Reads the reference server's own test:// resources",
  },
  {
    names:
      /^(tools-call-(sampling|elicitation)|elicitation-sep\d+-.*|input-required-result-(?!unsupported-methods).*)$/,
    reason:
      'Needs a tool that samples, lists roots, or shows a form that the suite dictates. Ours is the approval form',
  },
  {
    names: /^(json-schema-2020-12|http-custom-header-server-validation)$/,
    reason: 'Needs a tool whose schema has $defs or x-mcp-header. Ours are flat on purpose',
  },
  {
    names: /^sep-2575-(server-rejects-undeclared-capability|missing-capability-http-400)$/,
    reason: 'Two checks of server-stateless that need a tool which samples. Its other checks must pass',
  },
];
