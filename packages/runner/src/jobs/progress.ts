import { clip } from './output/text.js';

const INTERVAL_MS = 100;
const LINE_CHARACTERS = 200;

/** Tells those who wait for a job its latest line: at once, and then at intervals while the line keeps changing. */
export class Progress {
  readonly #listeners = new Set<(line: string) => void>();
  #latest: (() => string | undefined) | undefined;
  #told: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** Adds a listener. The function that it returns removes it. */
  listen(listener: (line: string) => void): () => void {
    this.#listeners.add(listener);
    this.#tell();
    return () => {
      this.#listeners.delete(listener);
    };
  }

  /** Something has changed. The line is only worked out if someone will hear it. */
  update(latest: () => string | undefined): void {
    this.#latest = latest;
    this.#tell();
  }

  #tell(): void {
    if (this.#timer || !this.#latest || this.#listeners.size === 0) return;
    const line = clip(this.#latest()?.trim() ?? '', LINE_CHARACTERS);
    this.#latest = undefined;
    // Also when the line is the same, since masking it again at every write would be slow.
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#tell();
    }, INTERVAL_MS).unref();
    if (line === '' || line === this.#told) return;
    this.#told = line;
    for (const listener of this.#listeners) listener(line);
  }
}
