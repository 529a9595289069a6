import { describe, expect, test } from 'vitest';
import { offlineFilter } from './seccomp.js';

// The kernel runs only its own processor's filter, so this follows the instructions of both.
function isAllowed(filter: Uint8Array, audit: number, call: number, first = 0, second = 0) {
  const program = Buffer.from(filter);
  const data = { 0: call, 4: audit, 16: first, 24: second } as Record<number, number>;
  for (let at = 0, held = 0; ; at += 8) {
    const [code, value] = [program.readUInt16LE(at), program.readUInt32LE(at + 4)];
    if (code === 0x06) return value === 0x7fff0000;
    if (code === 0x20) held = data[value] as number;
    else if (code === 0x54) held &= value;
    else at += 8 * program.readUInt8(at + ((code === 0x15 ? held === value : held >= value) ? 2 : 3));
  }
}

describe.each([
  { name: 'x64', audit: 0xc000003e, other: 0x40000003, write: 1, socket: 41, pair: 53, keyctl: 250 },
  { name: 'arm64', audit: 0xc00000b7, other: 0x40000028, write: 64, socket: 198, pair: 199, keyctl: 219 },
] as const)('the filter for $name', ({ name, audit, other, write, socket, pair, keyctl }) => {
  const allows = (call: number, first?: number, second?: number) =>
    isAllowed(offlineFilter(name), audit, call, first, second);

  test('allows ordinary calls, IP sockets and pairs of streams', () => {
    expect([allows(write, 1), allows(socket, 2), allows(socket, 10), allows(pair, 1, 0x80001)]).not.toContain(false);
  });

  test('refuses Unix sockets, vsock, pairs of datagram sockets, io_uring and the keyring', () => {
    expect([
      allows(socket, 1),
      allows(socket, 40),
      allows(pair, 1, 0x80002),
      allows(425),
      allows(keyctl),
    ]).not.toContain(true);
  });

  test('refuses calls that are made under other numbers', () => {
    expect([isAllowed(offlineFilter(name), other, write), allows(0x40000000 + socket, 1)]).toEqual([false, false]);
  });
});
