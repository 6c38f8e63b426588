import { isFields, type Fields } from '../../../core/snapshot/fields.js';
import type { Gap } from '../../../core/snapshot/snapshot.js';
import { errorCode, failureReason, isPermissionError } from '../../../core/support/errors.js';
import { formatSize, MIB } from '../../../core/support/sizes.js';
import { listed } from '../../../core/support/wording.js';
import { decodeText } from '../../../core/sources/text/decode-text.js';
import { readDocuments } from '../../../core/sources/text/read-documents.js';
import type { Access, FileAccess } from './access/access.js';

export const MAY_NOT_READ = 'this user may not read it';

const LARGEST_SETTINGS = 4 * MIB;
/** The last is a process that ended while it was being read. */
const ABSENT = ['ENOENT', 'ENOTDIR', 'ESRCH'];

/** A machine's files, by its own paths. Nothing throws: what cannot be read becomes a gap. */
export class HostFiles {
  private refused = new Set<string>();
  private failures = new Map<string, Gap>();

  constructor(readonly access: Access) {}

  /** Files are read only within this. `read` may be repeated, so it must change nothing else. */
  settled<Result>(read: () => Result): Promise<Result> {
    const { refused, failures } = this;
    return this.access.settle(() => {
      this.refused = new Set(refused);
      this.failures = new Map(failures);
      return read();
    });
  }

  attempt<Result>(path: string, read: (files: FileAccess) => Result): Result | undefined {
    try {
      return read(this.access.files);
    } catch (error) {
      const code = errorCode(error) ?? '';
      if (isPermissionError(error)) this.noteRefusal(path);
      else if (!ABSENT.includes(code)) this.noteGap({ what: path, reason: failureReason(error) });
      return undefined;
    }
  }

  exists(path: string): boolean {
    return this.attempt(path, (files) => files.status(path)) !== undefined;
  }

  /** The paths in a folder whose names match, sorted. */
  list(folder: string, pattern = /./): string[] {
    const names = this.attempt(folder, (files) => files.names(folder)) ?? [];
    return names
      .filter((name) => pattern.test(name))
      .map((name) => `${folder}/${name}`)
      .sort();
  }

  /** Pipes and devices read as absent, as they could block for ever. */
  bytes(path: string): Buffer | undefined {
    return this.attempt(path, (files) => {
      const { size, isFile } = files.status(path);
      if (size > LARGEST_SETTINGS) throw new Error(`it is over ${formatSize(LARGEST_SETTINGS)}`);
      return isFile ? files.content(path) : undefined;
    });
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && decodeText(bytes)?.replaceAll('\r\n', '\n');
  }

  /** A YAML or JSON file. A damaged one is a gap, and is not guessed at. */
  settings(path: string): Fields | undefined {
    const text = this.text(path);
    if (text === undefined) return undefined;
    const { values, gaps } = readDocuments(text, path);
    for (const { what, reason } of gaps) this.noteGap({ what, reason });
    if (gaps.length > 0) return undefined;
    const settings = values[0] ?? {};
    if (isFields(settings)) return settings;
    this.noteGap({ what: path, reason: 'it is not a mapping of keys to values' });
    return undefined;
  }

  /** The whole lines among the last `most` bytes. */
  tail(path: string, most: number): { content: Buffer; isCut: boolean } | undefined {
    return this.attempt(path, (files) => {
      const { size, isFile } = files.status(path);
      if (!isFile) return undefined;
      const content = files.ending(path, most);
      const isCut = size > most;
      return { content: isCut ? content.subarray(content.indexOf('\n') + 1) : content, isCut };
    });
  }

  noteRefusal(what: string): void {
    this.refused.add(what);
  }

  noteGap(gap: Gap): void {
    this.failures.set(gap.what, gap);
  }

  get wasRefused(): boolean {
    return this.refused.size > 0;
  }

  gaps(): Gap[] {
    const what = listed([...this.refused]);
    const refusal = { what, reason: MAY_NOT_READ, remedy: 'Run it with sudo.' };
    return [...(this.wasRefused ? [refusal] : []), ...this.failures.values()];
  }
}
