import { decodeLatin1 } from '../../support/bytes.js';
import { peek, type Bytes } from './bytes.js';
import { isClutter, type Entry } from './entry.js';
import type { Meter } from './meter.js';

/** A file that is neither an archive nor compressed. */
export interface PlainFile extends Entry {
  /** Its first bytes. `content` gives them again. */
  head: Uint8Array;
  /** False for the input itself, compressed or not. */
  isMember: boolean;
}

type Decompressor = (packed: Bytes) => Bytes;
type Lister = (archive: Entry, meter: Meter) => AsyncIterable<Entry>;

/** Each is loaded on first use: a small paste must not wait for the libraries. */
export type Unpackers = Record<'gzip' | 'xz' | 'zstd', () => Promise<Decompressor>> &
  Record<'zip' | 'tar', () => Promise<Lister>>;

interface Format {
  name: string;
  magic: string;
  offset?: number;
  /** Why it is not read, where unpacking would not help. */
  refusal?: string;
}

const FORMATS: Format[] = [
  { name: 'gzip', magic: '\x1f\x8b' },
  { name: 'xz', magic: '\xfd7zXZ\0' },
  { name: 'zstd', magic: '\x28\xb5\x2f\xfd' },
  // pzstd begins with a frame that is to be skipped.
  { name: 'zstd', magic: '\x50\x2a\x4d\x18' },
  {
    // A zip, whose first member has this name.
    name: 'Terraform plan',
    magic: '\x06\0\x09\0tfplan',
    offset: 26,
    refusal: 'it is a binary Terraform plan, so run terraform show -json on it first',
  },
  {
    name: 'age',
    magic: 'age-encryption.org/v1\n',
    refusal:
      'it is encrypted with age, so decrypt it first, or run talosctl support again with --no-encryption',
  },
  { name: 'zip', magic: 'PK\x03\x04' },
  { name: 'tar', magic: 'ustar\0', offset: 257 },
  { name: 'tar', magic: 'ustar  \0', offset: 257 },
  { name: 'bzip2', magic: '1AY&SY', offset: 4 },
  { name: '7z', magic: '7z\xbc\xaf\x27\x1c' },
  { name: 'RAR', magic: 'Rar!\x1a\x07' },
];
const HEAD_LENGTH = 4096;

export function formatOf(head: Uint8Array): Format | undefined {
  return FORMATS.find(
    ({ magic, offset = 0 }) => decodeLatin1(head, offset, offset + magic.length) === magic,
  );
}

/** Without `.` and `..`, so that no member seems to lie outside its archive. */
function normalised(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return names.join('/');
}

interface Unpacking {
  meter: Meter;
  unpackers: Unpackers;
  /** Spares opening a member that nothing would read. */
  isWanted(path: string): Promise<boolean>;
}

/** The plain files in an entry, found by content at any depth. Nothing is written to disk. */
export async function* unpack(
  entry: Entry,
  unpacking: Unpacking,
  isMember = false,
  depth = 0,
): AsyncIterable<PlainFile> {
  const { meter, unpackers } = unpacking;
  meter.countFile(entry.path, depth);
  if (isMember && !(await unpacking.isWanted(entry.path))) return;
  let format: Format | undefined;
  const source = entry.content[Symbol.asyncIterator]();
  try {
    const { head, content } = await peek({ [Symbol.asyncIterator]: () => source }, HEAD_LENGTH);
    format = formatOf(head);
    if (!format) {
      yield { ...entry, content, head, isMember };
    } else if (format.name === 'gzip' || format.name === 'xz' || format.name === 'zstd') {
      const unpacked = meter.asUnpacked((await unpackers[format.name]())(content));
      const inner = { ...entry, content: unpacked, onDisk: undefined };
      yield* unpack(inner, unpacking, isMember, depth + 1);
    } else if (format.name === 'zip' || format.name === 'tar') {
      for await (const member of (await unpackers[format.name]())({ ...entry, content }, meter)) {
        const path = `${entry.path}/${normalised(member.path)}`;
        if (!isClutter(member.path)) yield* unpack({ ...member, path }, unpacking, true, depth + 1);
      }
    } else {
      meter.noteFailure(
        entry.path,
        format.refusal ?? `it is packed with ${format.name}, so unpack it first`,
      );
    }
  } catch (error) {
    const damaged = format?.name ?? (depth > 0 && !isMember && 'archive');
    meter.noteFailure(
      entry.path,
      error,
      damaged ? `the ${damaged} is cut short or damaged` : undefined,
    );
  } finally {
    await source.return?.();
  }
}
