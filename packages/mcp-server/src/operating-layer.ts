import type { Client, Host } from './host.js';
import { fillWorkflow, type Workflow } from './settings/workflows.js';

/** A document that a client can attach. */
export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: 'text/markdown';
  readonly text: string;
}

/** The rules and the document of this client's own persona. `harness_load` is complete without them. */
export function listResources({ documents }: Host, { persona }: Client): Resource[] {
  const mimeType = 'text/markdown';
  const rules = documents.rules.join('\n\n');
  const text = persona === undefined ? undefined : documents.personas.get(persona);
  const resources: Resource[] = [];
  if (rules)
    resources.push({
      uri: 'verbport://rules',
      name: 'rules',
      description: "The operator's rules",
      mimeType,
      text: rules,
    });
  if (persona !== undefined && text) {
    const uri = `verbport://personas/${encodeURIComponent(persona)}`;
    resources.push({ uri, name: persona, description: "The active persona's document", mimeType, text });
  }
  return resources;
}

/** A workflow's text with its arguments put in, or what is wrong with the request. */
export function fillPrompt(
  workflows: readonly Workflow[],
  name: string,
  values: Readonly<Record<string, string>>,
): { readonly text: string } | { readonly problem: string } {
  const workflow = workflows.find((one) => one.name === name);
  if (!workflow)
    return { problem: `Unknown prompt "${name}". The known ones are: ${workflows.map((one) => one.name).join(', ')}.` };
  const missing = workflow.arguments.filter((one) => one.required && !Object.hasOwn(values, one.name));
  if (missing.length > 0)
    return { problem: `"${name}" needs the arguments: ${missing.map((one) => one.name).join(', ')}.` };
  return { text: fillWorkflow(workflow, values) };
}
