import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readSavedText } from '@verbport/runner';
import { isSetupError, messageOf, setupError } from '@verbport/schema-core';

const BOM = '\uFEFF';

/** A client's settings file as it was read. One that does not exist has no bytes, and an empty text. */
export interface ClientFile {
  readonly path: string;
  readonly bytes?: Buffer;
  /** With its own line endings, and without its BOM. */
  readonly text: string;
  readonly encoding: string;
  readonly hasBom: boolean;
}

/** Reads a file so that it can be written back the same. */
export function readClientFile(path: string): ClientFile {
  if (!fs.existsSync(path)) return { path, text: '', encoding: 'utf-8', hasBom: false };
  const saved = readSavedText(path);
  const mark = encode({ ...saved, hasBom: true }, '');
  return { path, ...saved, hasBom: mark.equals(saved.bytes.subarray(0, mark.length)) };
}

/** Replaces a file in one step, behind any link to it, and gives the path of the backup. `newMode` is for a new file. */
export function writeClientFile(file: ClientFile, text: string, newMode?: number): string | undefined {
  try {
    const target = followLinks(file.path);
    const old = file.bytes && fs.statSync(target);
    // A rename would get round a file that was made read-only on purpose.
    if (old && (old.mode & 0o222) === 0) throw new Error('it is read-only');
    if (old) fs.accessSync(target, fs.constants.W_OK);
    fs.mkdirSync(dirname(target), { recursive: true });
    const draft = `${target}.verbport-${process.pid}.tmp`;
    try {
      create(draft, encode(file, text), old ?? { mode: newMode });
      assertUnchanged(file);
      const backup = file.bytes && old && backUp(file.path, file.bytes, old);
      fs.renameSync(draft, target);
      return backup;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  } catch (error) {
    if (isSetupError(error)) throw error;
    const advice = 'It was not changed. --dry-run shows the entry, to add by hand.';
    throw setupError('unwritable_file', `Cannot write ${file.path}: ${messageOf(error)}. ${advice}`);
  }
}

function encode({ encoding, hasBom }: Pick<ClientFile, 'encoding' | 'hasBom'>, text: string): Buffer {
  const bytes = Buffer.from(hasBom ? BOM + text : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

// Unlike `realpath`, it also follows a link to a file that is yet to be made.
function followLinks(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
    return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
  }
}

// A running client may write to the same file.
function assertUnchanged({ path, bytes }: ClientFile): void {
  if (fs.existsSync(path) ? bytes?.equals(fs.readFileSync(path)) : !bytes) return;
  throw setupError('file_changed', `Another program changed ${path} just now, so it was left alone. Try again.`);
}

function backUp(path: string, bytes: Buffer, like: fs.Stats): string {
  for (let number = 1; ; number++) {
    const backup = `${path}.verbport-${number}.bak`;
    if (fs.lstatSync(backup, { throwIfNoEntry: false })) continue;
    create(backup, bytes, like);
    return backup;
  }
}

function create(path: string, bytes: Buffer, { mode, uid, gid }: Partial<fs.Stats>): void {
  fs.writeFileSync(path, bytes, { flag: 'wx', mode, flush: true });
  if (mode === undefined) return;
  // Under sudo, the file must stay its owner's.
  if (uid !== undefined && gid !== undefined && process.getuid?.() === 0) fs.chownSync(path, uid, gid);
  fs.chmodSync(path, mode);
}
