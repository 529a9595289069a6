import { clip } from '../output/text.js';
import { Tokenizer } from './tokenizer.js';

/** Hears a JSON text's structure as it is read. */
export interface Visitor {
  /**
   * A value begins. `name` is its key, its index in a list, or `undefined` at the top.
   * `token` is an opening bracket, or a scalar as it was written, or the first piece of a long string.
   */
  readonly enter: (name: string | number | undefined, token: string) => void;
  /** A further piece of a long string. */
  readonly extend: (piece: string) => void;
  /** The value that was entered last, and not yet left, ends. */
  readonly leave: () => void;
}

const MAX_DEPTH = 1000;
const LONGEST_KEY = 65_536;
const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;

/** Reads one JSON value, or several in a row, in chunks. It throws a `SyntaxError` at the first thing that is not JSON. */
export class JsonReader {
  readonly #visitor: Visitor;
  readonly #tokenizer = new Tokenizer((token, isPartial) => this.#take(token, isPartial));
  readonly #open: { readonly closer: string; count: number }[] = [];
  #expects: 'value' | 'more-value' | 'key' | 'more-key' | ':' | ',' = 'value';
  #key = '';
  #isEmpty = true;

  constructor(visitor: Visitor) {
    this.#visitor = visitor;
  }

  write(chunk: string): void {
    this.#tokenizer.write(chunk);
  }

  end(): void {
    this.#tokenizer.end();
    if (this.#isEmpty) throw new SyntaxError('it is empty');
    if (this.#open.length > 0) throw new SyntaxError('it ends part-way');
  }

  #take(token: string, isPartial: boolean): void {
    const parent = this.#open.at(-1);
    const expects = this.#expects;
    if (expects === 'more-value') {
      this.#visitor.extend(token);
      if (!isPartial) this.#leave();
    } else if (expects === 'more-key') this.#readKey(this.#key + token, isPartial);
    else if (token === parent?.closer && (expects === ',' || (expects !== ':' && parent.count === 0))) {
      this.#open.pop();
      this.#leave();
    } else if (expects === 'value') this.#enter(token, isPartial);
    else if (expects === 'key' && token.startsWith('"')) this.#readKey(token, isPartial);
    else if (expects === 'key' || token !== expects) throw unexpected(token);
    else this.#expects = token === ',' && parent?.closer === '}' ? 'key' : 'value';
  }

  #readKey(written: string, isPartial: boolean): void {
    if (written.length > LONGEST_KEY) throw new SyntaxError('a key is too long');
    this.#expects = isPartial ? 'more-key' : ':';
    if (isPartial) this.#key = written;
    else this.#key = written.includes('\\') ? JSON.parse(written) : written.slice(1, -1);
    const parent = this.#open.at(-1);
    if (parent) parent.count++;
  }

  #enter(token: string, isPartial: boolean): void {
    const closer = token === '{' ? '}' : token === '[' ? ']' : undefined;
    if (!closer && !token.startsWith('"') && !LITERAL.test(token)) throw unexpected(token);
    const parent = this.#open.at(-1);
    this.#isEmpty = false;
    this.#visitor.enter(parent && (parent.closer === '}' ? this.#key : parent.count++), token);
    if (closer) {
      if (this.#open.push({ closer, count: 0 }) > MAX_DEPTH) throw new SyntaxError('it is nested too deeply');
      this.#expects = closer === '}' ? 'key' : 'value';
    } else if (isPartial) this.#expects = 'more-value';
    else this.#leave();
  }

  #leave(): void {
    this.#visitor.leave();
    this.#expects = this.#open.length > 0 ? ',' : 'value';
  }
}

function unexpected(token: string): SyntaxError {
  return new SyntaxError(`it has an unexpected ${JSON.stringify(clip(token, 40))}`);
}
