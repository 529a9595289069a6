import { hasControls, MOVEMENT, stripInert, unfinishedLength } from './escapes.js';
import { firstCharacters } from './text.js';

const HELD_ROWS = 100;
const HELD_CHARACTERS = 16_384;
const WIDEST_JUMP = 500;

/**
 * Just enough of a terminal to keep only the last state of what is redrawn. It holds back the latest rows, which may
 * still change, and gives out the rest as plain text. Writing over a row replaces the rest of that row.
 */
export class RedrawnRows {
  #rows = [''];
  #row = 0;
  #column = 0;
  #unfinishedEscape = '';
  /** A last carriage return, which may be the start of a CRLF. */
  #heldReturn = '';
  #settled = '';

  /** Takes more text, and gives what can no longer change. */
  write(chunk: string): string {
    const text = this.#unfinishedEscape + chunk;
    if (this.#heldReturn || hasControls(text)) {
      const end = text.length - unfinishedLength(text);
      this.#unfinishedEscape = text.slice(end);
      const drawn = this.#heldReturn + stripInert(text.slice(0, end));
      this.#heldReturn = drawn.endsWith('\r') ? '\r' : '';
      this.#draw(drawn.slice(0, drawn.length - this.#heldReturn.length));
    } else this.#print(text);

    if (this.#line.length > HELD_CHARACTERS) this.#releaseAll();
    else if (this.#row > HELD_ROWS) this.#release(this.#row - HELD_ROWS);
    return this.#takeSettled();
  }

  /** Gives the complete lines that were held back. */
  settle(): string {
    this.#release(this.#row);
    return this.#takeSettled();
  }

  /** Gives all that was held back. */
  end(): string {
    this.#releaseAll();
    return this.#takeSettled();
  }

  /** What `settle` leaves behind: a prompt, say, or a progress bar. */
  get unfinished(): string {
    return this.#rows.slice(this.#row).join('\n');
  }

  /** All that is held back. */
  get held(): string {
    return this.#rows.join('\n');
  }

  get #line(): string {
    return this.#rows[this.#row] ?? '';
  }

  get #isOnLastRow(): boolean {
    return this.#row === this.#rows.length - 1;
  }

  #draw(text: string): void {
    let printed = 0;
    for (const { 0: whole, 1: count, 2: letter, index } of text.matchAll(MOVEMENT)) {
      this.#print(text.slice(printed, index));
      printed = index + whole.length;
      this.#move(letter ?? (whole === '\r' ? 'G' : 'D'), Number(count ?? 0));
    }
    this.#print(text.slice(printed));
  }

  #move(letter: string, count: number): void {
    const steps = count || 1;
    if (letter === 'A' || letter === 'F') this.#row = Math.max(0, this.#row - steps);
    if (letter === 'B' || letter === 'E') this.#row = Math.min(this.#rows.length - 1, this.#row + steps);
    if (letter === 'E' || letter === 'F') this.#column = 0;
    if (letter === 'C' && this.#column + steps < WIDEST_JUMP) this.#column += steps;
    if (letter === 'D') this.#column = Math.max(0, this.#column - steps);
    if (letter === 'G') this.#column = Math.min(steps - 1, WIDEST_JUMP);
    // Clearing the whole screen (2J) is ignored: what a watcher printed before is still worth reading.
    if (letter === 'J' && count === 0) this.#rows.length = this.#row + 1;
    if (letter === 'K' && count > 0) this.#rows[this.#row] = '';
    else if ((letter === 'K' || letter === 'J') && count === 0) this.#rows[this.#row] = this.#beforeCursor();
  }

  #print(text: string): void {
    const lines = (this.#isOnLastRow ? this.#passBulk(text) : text).split('\n');
    for (const [index, line] of lines.entries()) {
      if (index > 0) this.#feedLine();
      if (line !== '') this.#put(line);
    }
  }

  /** A flood goes straight through, with no work for each line. Gives its end, which is drawn as usual. */
  #passBulk(text: string): string {
    const lastBreak = text.length > HELD_CHARACTERS ? text.lastIndexOf('\n', text.length - HELD_CHARACTERS / 4) : -1;
    if (lastBreak < 0) return text;
    const firstBreak = text.indexOf('\n');
    if (firstBreak > 0) this.#put(text.slice(0, firstBreak));
    this.#releaseAll();
    this.#settled += text.slice(firstBreak, lastBreak + 1);
    return text.slice(lastBreak + 1);
  }

  #put(text: string): void {
    // The return of a CRLF writes over nothing.
    if (text === '\r') this.#column = this.#line.length;
    // An erased row starts afresh, wherever the cursor was left.
    const line = this.#line === '' ? text : this.#beforeCursor().padEnd(this.#column) + text;
    this.#rows[this.#row] = line;
    this.#column = line.length;
  }

  #beforeCursor(): string {
    return this.#column >= this.#line.length ? this.#line : firstCharacters(this.#line, this.#column);
  }

  #feedLine(): void {
    if (this.#isOnLastRow) this.#rows.push('');
    this.#row++;
    this.#column = 0;
  }

  #release(count: number): void {
    if (count > 0) this.#settled += `${this.#rows.splice(0, count).join('\n')}\n`;
    this.#row -= count;
  }

  #releaseAll(): void {
    this.#settled += this.#rows.join('\n');
    this.#rows = [''];
    this.#row = 0;
    this.#column = 0;
  }

  #takeSettled(): string {
    const settled = this.#settled;
    this.#settled = '';
    return settled;
  }
}
