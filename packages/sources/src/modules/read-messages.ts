import type { Readable } from 'node:stream';

/** Calls back with each line of a stream, parsed as JSON. A line that is not JSON destroys the stream. */
export function readMessages<Message>(stream: Readable, onMessage: (message: Message) => void): void {
  let partial = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? '';
    for (const line of lines) {
      const message = parse<Message>(line);
      if (!message) return void stream.destroy();
      onMessage(message);
    }
  });
}

function parse<Message>(line: string): Message | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
