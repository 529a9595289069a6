import type { CompiledModule } from '@verbport/adapters-typescript';
import type { Catalog, Fault, JsonObject, Outcome } from '@verbport/schema-core';

/** A child reads lines of JSON here, and writes them to the next. Its standard streams are the module's to abuse. */
export const DESCRIPTORS = { requests: 3, replies: 4 } as const;

/** What a host needs to load a module. */
export interface ModuleBuild extends Omit<CompiledModule, 'inputs'> {
  readonly file: string;
  readonly name: string;
}

/** What a module turned out to serve. */
export interface Loaded {
  readonly catalog: Catalog;
  /** It has checks of its own, which cost each call one more round trip. */
  readonly validates: boolean;
}

/** A call, or the checking of one. */
export interface Task {
  readonly type: 'validate' | 'execute';
  readonly path: readonly string[];
  readonly input: JsonObject;
  readonly stdin?: string;
}

/** What the console tells a host. */
export type HostRequest =
  | ({ readonly type: 'load' } & ModuleBuild)
  | (Task & { readonly id: number })
  | { readonly type: 'abort'; readonly id: number }
  | { readonly type: 'ping' };

/** How a task ended. */
export interface Result {
  readonly outcome: Outcome;
  readonly faults?: readonly Fault[];
}

/** What a child tells the console. An `id` is that of the task that caused it. */
export type ChildReply =
  | { readonly type: 'compiled'; readonly module: CompiledModule }
  | { readonly type: 'spec'; readonly catalog: Catalog; readonly files: readonly string[] }
  | ({ readonly type: 'loaded' } & Loaded)
  | { readonly type: 'unusable'; readonly message: string }
  | ({ readonly type: 'done'; readonly id: number } & Result)
  | { readonly type: 'print' | 'progress'; readonly id: number; readonly text: string }
  | { readonly type: 'exiting'; readonly id?: number }
  | { readonly type: 'pong' };
