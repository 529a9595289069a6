import type { CallContext, Failure, Json, Outcome } from '@verbport/schema-core';
import type { PrintedImage } from './output/image.js';

/** The limits of `createJobs`. */
export interface JobLimits {
  /** Calls that run at once: 8. A caller with none running may start one more, up to twice this in all. */
  readonly maxRunning?: number;
  /** Calls that one caller may have running or waiting: 64. */
  readonly maxPerCaller?: number;
  /** Calls that may wait, over all callers: 1,024. */
  readonly maxQueued?: number;
  /** Finished jobs that are kept for one caller: 64 that were read, and as many that were not. */
  readonly maxKept?: number;
  /** How long a finished job is kept after its last use: 30 minutes. */
  readonly keepSeconds?: number;
  /** Output that is stored for one call: 512 MiB. Past that, only the tail is kept. */
  readonly maxOutputBytes?: number;
  /** Output that is stored for all calls: 2 GiB. Finished jobs make room for running ones. */
  readonly maxStoredBytes?: number;
  /** The name of the tool that reports tell their reader to call: `job`. */
  readonly jobTool?: string;
}

/** A call to run as a job. */
export interface JobRequest {
  /** Who may find it, and whose share of the queue it takes. */
  readonly caller: string;
  /** `hasWaited`: it did not start at once, so what was checked before may have changed. */
  readonly run: (context: CallContext, hasWaited: boolean) => Promise<Outcome>;
  /** `json` gives the report a `value`, parsed from stdout. */
  readonly output?: 'text' | 'json';
  /** Short text is reported as a terminal shows it: both streams in the order of their lines, with no labels. */
  readonly mergesStreams?: boolean;
  /** For a reader that cuts what is longer: the most bytes of UTF-8 in the text of a report. */
  readonly maxReportBytes?: number;
  /** Switches masks on: these values, and tokens of well-known shapes, are kept out of reports and stored output. */
  readonly secrets?: readonly string[];
  /** Calls of one group have a lower limit of their own. */
  readonly group?: { readonly name: string; readonly maxRunning: number };
  /** Keeps it from starting. Meanwhile it counts as waiting, and takes no place from calls that can run. */
  readonly hold?: JobHold;
}

/** Something that a job must wait for before it starts, such as an approval. */
export interface JobHold {
  /** The code of the reports on it until then. */
  readonly code: string;
  /** Their opening sentences. */
  readonly message: string;
  /** Resolves to let it start, or with a failure to end it. The signal fires when the job has ended. */
  readonly until: (signal: AbortSignal) => Promise<Failure | undefined>;
}

/** Runs calls within limits, and keeps the ones that are long in time or in output. */
export interface Jobs {
  /** Starts a call or queues it, fairly between callers. The failure is `busy`. */
  start(request: JobRequest): Job | Failure;
  /** A caller's own job. One whose first report was final and complete is not kept. */
  find(caller: string, id: string): Job | undefined;
  /** Lets calls finish until the deadline (at once by default), ends the rest, and removes stored output. */
  close(options?: { readonly drainSeconds?: number }): Promise<void>;
}

/** One call: queued, running or finished. No method rejects. */
export interface Job {
  readonly id: string;
  /** A `value` that is too long for a report is left out: it is in the stored output. */
  readonly done: Promise<Outcome>;
  /** Waits for the end, and reports the output that no earlier wait gave. The final report can be asked for again. */
  wait(options: WaitOptions): Promise<Report>;
  /** Pages through the stored output, or searches it. */
  read(options: ReadOptions): Promise<Report>;
  /** Ends the call with all that it started, and gives its final report. */
  cancel(): Promise<Report>;
}

/** Options of `Job.wait`. */
export interface WaitOptions {
  readonly seconds: number;
  /** Stops the waiting, not the job. */
  readonly signal?: AbortSignal;
  /** Hears the latest line, at most ten times a second. */
  readonly onProgress?: (line: string) => void;
  /** Dotted paths to keep of a JSON result. Once given, they also hold for later waits. */
  readonly fields?: readonly string[];
}

/** Options of `Job.read`. */
export interface ReadOptions {
  /** In bytes, as reports give it. A negative one counts from the end. */
  readonly offset?: number;
  /** Plain text. It matches any case unless it has a capital. */
  readonly grep?: string;
  /** Dotted paths to keep of a JSON result. `offset` and `grep` then apply to the selection. */
  readonly fields?: readonly string[];
}

/** What to tell the caller. */
export interface Report {
  readonly status: 'ok' | 'running' | 'refused' | 'failed' | 'unknown';
  readonly code?: string;
  readonly exitCode?: number;
  /** Set while it runs, and when there is more to read. */
  readonly job?: string;
  /** Complete by itself, and at most 24,000 characters. */
  readonly text: string;
  /** The JSON result, when it is short, exact and all that was asked for. */
  readonly value?: Json;
  /** With `value`: all that `text` says besides, such as what was printed on stderr. */
  readonly beside?: string;
  /** The PNG and JPEG images that it printed. */
  readonly images?: readonly PrintedImage[];
}
