import { readTextFile } from '@verbport/mcp-server';
import { type JsonDocument, parseJsonDocument } from './json-document.js';

/** Reads a JSON file in whatever encoding and style an editor saved it. */
export function readJsonFile(file: string): JsonDocument {
  return parseJsonDocument(readTextFile(file), file);
}
