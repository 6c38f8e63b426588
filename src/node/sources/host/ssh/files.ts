import { formatSize, MIB } from '../../../../core/support/sizes.js';
import type { DiskUsage, FileAccess, FileStatus } from '../access/access.js';
import { lastLineOf, NodeUnread } from './failures.js';
import { LONGEST_ANSWER, type Answer, type Shell } from './shell.js';

const MOST_ROUNDS = 50;
const MOST_QUESTIONS = 50_000;
const MOST_BYTES = 256 * MIB;
const STATUS = /^(\d+) (\d+) (.+)\n$/;
const USAGE = /^\d+(?: \d+){4}\n$/;
const ERROR_CODES: [RegExp, string][] = [
  [/No such (?:file|process)|Not a directory|can't open .*: no such file/i, 'ENOENT'],
  [/Permission denied|Operation not permitted/i, 'EACCES'],
];

function systemError(message: string, code?: string): Error {
  return Object.assign(new Error(message), { code });
}

/** A path from a node's settings must not pass for an option. */
function absolute(path: string): string {
  return path.startsWith('/') ? path : `/${path}`;
}

/**
 * A node's files, read in rounds. What is not yet known reads as absent and is noted. All of that
 * is then asked at once, and the reading is repeated, until it asks nothing new.
 */
export class RemoteFiles implements FileAccess {
  private readonly answers = new Map<string, Answer>();
  private wanted?: Map<string, string[]>;
  private bytes = 0;

  constructor(private readonly shell: Shell) {}

  async settle<Result>(read: () => Result): Promise<Result> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const wanted = new Map<string, string[]>();
      this.wanted = wanted;
      const result = read();
      this.wanted = undefined;
      if (wanted.size === 0) return result;
      if (this.answers.size + wanted.size > MOST_QUESTIONS) break;
      await Promise.all([...wanted].map(([key, words]) => this.fetch(key, words)));
    }
    throw new NodeUnread('it has too many files or processes', 'Run unstick there, with --host.');
  }

  status(path: string): FileStatus {
    const text = this.outputOf('stat', '-L', '-c', '%d %s %F', absolute(path)).toString();
    const [, device, size, kind = ''] = STATUS.exec(text) ?? [];
    if (!device) throw new Error('its stat gave an answer of an unknown form');
    const isFile = kind.startsWith('regular');
    return { isFile, isFolder: kind === 'directory', size: Number(size), device: BigInt(device) };
  }

  names(folder: string): string[] {
    const text = this.outputOf('ls', '-1A', `${absolute(folder)}/`).toString();
    return text.split('\n').filter(Boolean);
  }

  content(path: string): Buffer {
    return this.outputOf('part', 'head', String(LONGEST_ANSWER), absolute(path));
  }

  ending(path: string, bytes: number): Buffer {
    return this.outputOf('part', 'tail', String(bytes), absolute(path));
  }

  firstLine(path: string): string {
    return this.outputOf('first_line', absolute(path)).toString();
  }

  usage(path: string): DiskUsage {
    const text = this.outputOf('stat', '-f', '-c', '%S %b %a %c %d', absolute(path)).toString();
    if (!USAGE.test(text)) throw new Error('its stat gave an answer of an unknown form');
    const [size = 0, blocks = 0, free = 0, inodes = 0, freeInodes = 0] = text
      .split(' ')
      .map(Number);
    return { bytes: blocks * size, freeBytes: free * size, inodes, freeInodes };
  }

  private async fetch(key: string, words: string[]): Promise<void> {
    const answer = await this.shell.ask(words);
    this.bytes += answer.output.length + answer.complaint.length;
    if (this.bytes > MOST_BYTES) {
      const reason = `it sent more than ${formatSize(MOST_BYTES)}`;
      throw new NodeUnread(reason, 'Run unstick there, with --host.');
    }
    this.answers.set(key, answer);
  }

  private outputOf(...words: string[]): Buffer {
    const key = words.join('\0');
    const answer = this.answers.get(key);
    if (!answer) {
      if (!this.wanted) throw new Error('internal error: it was read outside a round');
      this.wanted.set(key, words);
      throw systemError('not yet asked', 'ENOENT');
    }
    const { status, output, complaint } = answer;
    if (status === 0 && !complaint) return output;
    const code = ERROR_CODES.find(([says]) => says.test(complaint))?.[1];
    throw systemError(lastLineOf(complaint) || `${words[0]} failed`, code);
  }
}
