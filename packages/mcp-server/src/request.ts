import type { CallContext } from '@verbport/schema-core';
import type { Approver } from './approval/approver.js';
import type { ApprovalForm } from './approval/form.js';

/** What a transport adds to one tool call. */
export interface RequestContext {
  readonly signal?: AbortSignal;
  readonly onProgress?: (message: string) => void;
  /** Takes the call's output whole and as it comes, which then stays out of the result. */
  readonly onOutput?: CallContext['write'];
  /** The client cuts a result with more bytes than this, so a longer output is given in pages. */
  readonly maxResultBytes?: number;
  /** Where a result has no structure, the client parses its text as one, and fails the call if that is no object. */
  readonly parsesText?: boolean;
  /** Asks the person in a way of the caller's own, in place of a form. */
  readonly approver?: Approver;
  /** Shows a form to the person and gives their elicitation result. For a client that takes requests from a server. */
  readonly ask?: (form: ApprovalForm) => Promise<unknown>;
  /** The client shows a form that comes as a result, then calls again with `reply`. */
  readonly takesQuestions?: boolean;
  readonly reply?: Reply;
  /** The request's `_meta`, in which a client may pass its trace context. */
  readonly meta?: Readonly<Record<string, unknown>>;
}

/** A form to show, and the state that must come back with its answer. */
export interface Question {
  readonly form: ApprovalForm;
  readonly state: string;
}

/** What came back for a question. Both parts are the client's word. With no answer, the question is asked again. */
export interface Reply {
  readonly state: string;
  readonly answer: unknown;
}

/** A call of one verb, or a command line. Every route unwraps to this, and nothing later knows which it was. */
export interface VerbRequest {
  readonly command: string;
  /** As it was sent. */
  readonly input?: unknown;
  readonly stdin?: string;
  /** The folder to run in, from the source's own. */
  readonly cwd?: string;
  /** The label of the profile that the caller expects. */
  readonly identity?: string;
  /** The parts of a JSON result to return. */
  readonly fields?: readonly string[];
  readonly readOnly?: boolean;
}
