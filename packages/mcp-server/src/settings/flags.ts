import * as z from 'zod';

/** A setting that the console also takes as a flag. */
export interface SettingFlag {
  /** As help shows it: `--deny <selector>`. */
  readonly usage: string;
  readonly help: string;
  /** Where its value goes among the settings: `['effects', 'read']`. */
  readonly path: readonly string[];
  readonly choices?: readonly string[];
  /** It can be repeated, and adds to the config's list. */
  readonly isList: boolean;
}

/** Marks, for the compiler alone, the schema of a setting that has a flag. */
export interface HasFlag {
  readonly hasFlag: true;
}

const declared = new WeakMap<object, { readonly usage: string; readonly help?: string }>();

/** Gives a setting a flag. Its help is the setting's description, unless the flag needs other words. */
export function flag<Schema extends z.ZodOptional>(schema: Schema, usage: string, help?: string): Schema & HasFlag {
  declared.set(schema, { usage, help });
  return schema as Schema & HasFlag;
}

/** The flags that a schema of settings declares, at any depth. */
export function settingFlags(settings: z.ZodObject, base: readonly string[] = []): SettingFlag[] {
  return Object.entries(settings.shape).flatMap(([key, schema]) => {
    const path = [...base, key];
    const value = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
    const found = declared.get(schema);
    if (!found) return value instanceof z.ZodObject ? settingFlags(value, path) : [];
    const help = found.help ?? schema.description.replace(/^[A-Z](?=[a-z ])/, lowerCase).replace(/\.$/, '');
    const choices = value instanceof z.ZodEnum ? value.options.map(String) : undefined;
    return [{ usage: found.usage, help, path, choices, isList: value instanceof z.ZodArray }];
  });
}

function lowerCase(text: string): string {
  return text.toLowerCase();
}
