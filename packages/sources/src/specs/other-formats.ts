import { extname } from 'node:path';
import { isRecord, type SetupError, setupError } from '@verbport/schema-core';

// Each format by the file's extension, or else by how its text begins.
const TEXT_FORMATS: readonly (readonly [name: string, extension: RegExp, text: RegExp])[] = [
  ['KDL under another extension than .kdl', /^$/, /^(name|bin|cmd|flag|min_usage_version) +["\w-]/m],
  ['a shell completion script', /^(bash|zsh|fish|sh|ps1|nu)$/, /^(#compdef|complete +-)/m],
  ['a manual page', /^(\d|man|roff)$/, /^\.(TH|Dd) /m],
  ['XML', /^(xml|html)$/, /^\s*</],
  ['TOML', /^toml$/, /^[\w.-]+ *= *\S/m],
  ['YAML', /^ya?ml$/, /^(---|[\w-]+:( |$))/m],
  ['Markdown or plain text', /^(md|txt)$/, /^usage:/im],
];

const JSON_FORMATS = {
  openapi: 'an OpenAPI description',
  swagger: 'an OpenAPI description',
  opencli: 'an OpenCLI description',
  opencliVersion: 'an OpenCLI description',
  scripts: 'a package.json, which goes in "tasks"',
};

/** Throws if a file that is to be read as JSON is plainly in another format, which it names. */
export function refuseOtherText(file: string, text: string): void {
  if (/^\s*(\/\/.*\s*)*(\{|\/\*)/.test(text) && !/\.(ya?ml|toml)$/i.test(file)) return;
  const extension = extname(file).slice(1).toLowerCase() || '?';
  const [format] =
    TEXT_FORMATS.find(([, pattern]) => pattern.test(extension)) ??
    TEXT_FORMATS.find(([, , start]) => start.test(text)) ??
    [];
  if (format) throw otherFormat(file, format);
}

/** Throws if a JSON value is neither a catalog nor a Fig spec, but something that is often mistaken for one. */
export function refuseOtherJson(file: string, value: unknown): void {
  const [, format] = Object.entries(JSON_FORMATS).find(([key]) => isRecord(value) && key in value) ?? [];
  if (format) throw otherFormat(file, format);
}

function otherFormat(file: string, format: string): SetupError {
  return setupError(
    'unknown_format',
    `${file} is ${format}. Verbport does not read that as a catalog. Give a saved catalog (JSON), a Fig spec ` +
      '(.json or .js) or a usage spec (.kdl), or give none, to have the program itself read.',
  );
}
