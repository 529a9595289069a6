/** Takes a token as it was written. A long string comes in pieces, and all but the last are partial. */
export type OnToken = (token: string, isPartial: boolean) => void;

const LONGEST_LITERAL = 4096;
const PUNCTUATION = '{}[]:,';

/** Cuts JSON text into tokens, wherever its chunks end, without ever holding a whole string. */
export class Tokenizer {
  readonly #onToken: OnToken;
  readonly #stringStop = /["\\\n]/g;
  readonly #literalStop = /[ \t\r\n{}[\]:,"]/g;
  #carried = '';
  #isInString = false;

  constructor(onToken: OnToken) {
    this.#onToken = onToken;
  }

  write(chunk: string): void {
    const text = this.#carried + chunk;
    this.#carried = '';
    let at = this.#isInString ? this.#readString(text, 0, 0) : 0;
    while (at < text.length) {
      const character = text.charAt(at);
      if (character === ' ' || character === '\n' || character === '\t' || character === '\r') at++;
      else if (character === '"') at = this.#readString(text, at, at + 1);
      else if (PUNCTUATION.includes(character)) this.#onToken(text.charAt(at++), false);
      else at = this.#readLiteral(text, at);
    }
  }

  end(): void {
    if (this.#isInString) throw new SyntaxError('it ends inside a string');
    this.write(' ');
  }

  #readString(text: string, start: number, from: number): number {
    this.#stringStop.lastIndex = from;
    while (this.#stringStop.test(text)) {
      const end = this.#stringStop.lastIndex;
      if (text[end - 1] === '\n') throw new SyntaxError('a line ends inside a string');
      if (text[end - 1] === '"') {
        this.#isInString = false;
        this.#onToken(text.slice(start, end), false);
        return end;
      }
      if (end === text.length) this.#carried = '\\';
      this.#stringStop.lastIndex++;
    }
    this.#isInString = true;
    this.#onToken(text.slice(start, text.length - this.#carried.length), true);
    return text.length;
  }

  #readLiteral(text: string, start: number): number {
    this.#literalStop.lastIndex = start;
    const end = this.#literalStop.test(text) ? this.#literalStop.lastIndex - 1 : text.length;
    if (end === text.length && end - start < LONGEST_LITERAL) this.#carried = text.slice(start);
    else this.#onToken(text.slice(start, end), false);
    return end;
  }
}
