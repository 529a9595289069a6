import type { JsonObject } from '@verbport/schema-core';
import type { Machine } from './places.js';

/** An MCP client, and how it keeps its servers. */
export interface ClientApp {
  readonly id: string;
  readonly title: string;
  readonly userFile: (machine: Machine) => string;
  readonly projectFile?: string;
  /** Where it keeps its hooks, if it is a client that `verbport hook` answers. */
  readonly hookFiles?: { readonly user: (machine: Machine) => string; readonly project: string };
  /** What holds the servers, at the top of the file. */
  readonly key: string;
  readonly format: 'json' | 'toml';
  /** Whether an entry says `"type": "stdio"`. */
  readonly isTyped?: boolean;
  /** Whether it is known to show the form in which a person approves a destructive call. */
  readonly showsForms: boolean;
  readonly schemaProfile?: 'portable';
  /** It splits its own tool names at `_`, so a server's name may hold none. */
  readonly refusesUnderscore?: boolean;
  /** What it replaces with a variable's value, wherever that stands in an entry. */
  readonly variable?: RegExp;
  /** Names that it keeps for servers of its own. */
  readonly reservedNames?: readonly string[];
  /** How an entry names the project that is open: `.` where the client starts its servers there. */
  readonly projectFolder?: string;
  /** What it must be told before it starts any local server in a folder. */
  readonly trustAdvice?: string;
  /** What a person should know of how it starts a local server. */
  readonly startAdvice?: string;
  /** The names of the shell's variables that a server may not get from it. */
  readonly withholds?: RegExp;
  /** How an entry asks for one of those without its value: `listed` in `env_vars`, or `referenced` in `env`. */
  readonly passesVariables?: 'listed' | 'referenced';
  /** How it spells a remote server, if its file can hold one. */
  readonly remote?: {
    readonly type?: 'http';
    /** The keys that make it send the token in this variable. */
    readonly bearer?: (variable: string) => JsonObject;
  };
}
