/** The numbers that differ between processors, from the kernel's system call tables and linux/audit.h. */
const ARCHITECTURES = {
  x64: { audit: 0xc000003e, socket: 41, socketpair: 53, keyring: [248, 249, 250] },
  arm64: { audit: 0xc00000b7, socket: 198, socketpair: 199, keyring: [217, 218, 219] },
} as const;

/** A processor that there is a filter for. */
export type Architecture = keyof typeof ARCHITECTURES;

const IO_URING_SETUP = 425;
/** x32 programs reach the same calls under numbers from here on. */
const FIRST_X32_CALL = 0x40000000;
/** IPv4, IPv6 and netlink, which an empty network namespace contains. It does not contain Unix sockets or vsock. */
const CONTAINED_FAMILIES = [2, 10, 16];
/** Stream and sequenced packets. One of a pair of datagram sockets could still send to any path. */
const CONNECTED_TYPES = [1, 5];
const TYPE_MASK = 0xf;

// Offsets in the kernel's `seccomp_data`. Both processors are little-endian, so an argument's low half comes first.
const [CALL, ARCHITECTURE, FIRST_ARGUMENT, SECOND_ARGUMENT] = [0, 4, 16, 24];
const [LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x54, 0x15, 0x35, 0x06];

type Instruction = readonly [code: number, value: number, skipIfTrue?: number, skipIfFalse?: number];

const ALLOW: Instruction = [RETURN, 0x7fff0000];
const REFUSE: Instruction = [RETURN, 0x00050001]; // Fails the call with EPERM.

/** Whether there is a filter for this value of `process.arch`. */
export function isKnownArchitecture(name: string): name is Architecture {
  return Object.hasOwn(ARCHITECTURES, name);
}

/** A classic BPF program that refuses each way past a network namespace: other sockets, io_uring and the keyring. */
export function offlineFilter(architecture: Architecture): Uint8Array {
  const { audit, socket, socketpair, keyring } = ARCHITECTURES[architecture];
  const program: Instruction[] = [
    [LOAD, ARCHITECTURE],
    [IF_EQUAL, audit, 1, 0],
    REFUSE,
    [LOAD, CALL],
    [IF_AT_LEAST, FIRST_X32_CALL, 0, 1],
    REFUSE,
    ...[IO_URING_SETUP, ...keyring].flatMap((call) => when(call, [REFUSE])),
    ...when(socket, [[LOAD, FIRST_ARGUMENT], ...allowOnly(CONTAINED_FAMILIES)]),
    ...when(socketpair, [[LOAD, SECOND_ARGUMENT], [AND, TYPE_MASK], ...allowOnly(CONNECTED_TYPES)]),
    ALLOW,
  ];
  return Buffer.concat(program.map(encode));
}

function when(value: number, then: readonly Instruction[]): Instruction[] {
  return [[IF_EQUAL, value, 0, then.length], ...then];
}

function allowOnly(values: readonly number[]): Instruction[] {
  return [...values.flatMap((value) => when(value, [ALLOW])), REFUSE];
}

function encode([code, value, skipIfTrue = 0, skipIfFalse = 0]: Instruction): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}
