import { randomUUID } from 'node:crypto';
import { formatSize, MIB } from '../../../../core/support/sizes.js';
import { formatDuration, MINUTE } from '../../../../core/support/time.js';
import { shellWord } from '../../../../core/support/wording.js';
import type { Connection } from './connection.js';
import { NodeUnread } from './failures.js';
import { script } from './script.js';

export const LONGEST_ANSWER = 32 * MIB;
const LONGEST_FRAME = LONGEST_ANSWER + MIB;
const LONGEST_SILENCE = MINUTE;

export interface Answer {
  status: number;
  output: Buffer;
  complaint: string;
}

/** The pieces between delimiters. */
async function* framesOf(chunks: AsyncIterable<Buffer>, delimiter: string) {
  let held: Buffer[] = [];
  let size = 0;
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(delimiter); end >= 0; end = rest.indexOf(delimiter)) {
      yield Buffer.concat([...held, rest.subarray(0, end)]);
      [held, size, rest] = [[], 0, rest.subarray(end + delimiter.length)];
    }
    // The last bytes may be the start of a delimiter.
    const certain = Math.max(0, rest.length - delimiter.length);
    held.push(rest.subarray(0, certain));
    rest = rest.subarray(certain);
    size += certain;
    if (size > LONGEST_FRAME) {
      const reason = `it sent more than ${formatSize(LONGEST_ANSWER)} for one answer`;
      throw new NodeUnread(reason, "Check what the user's shell profile prints.");
    }
  }
}

/** A node's `sh`. Commands are sent at once and answered in order, so many cost one round trip. */
export class Shell {
  private readonly mark = randomUUID();
  private readonly frames: AsyncGenerator<Buffer, void>;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(readonly connection: Connection) {
    this.frames = framesOf(connection.output, `\n${this.mark}\n`);
    connection.input.write(script(this.mark));
  }

  /** After one failure, all fail alike. */
  ask(words: string[], patience = LONGEST_SILENCE): Promise<Answer> {
    return this.send(`ask ${words.map(shellWord).join(' ')}`, patience);
  }

  /** Nothing more is sent before the answer, or the old shell would read it ahead. */
  async becomeRoot(): Promise<void> {
    await this.send('ask true; exec sudo -n sh', LONGEST_SILENCE);
    this.connection.input.write(script(this.mark));
  }

  private send(line: string, patience: number): Promise<Answer> {
    this.connection.input.write(`${line}\n`);
    const answer = this.previous.then(() => this.within(patience));
    this.previous = answer;
    return answer;
  }

  private async within(patience: number): Promise<Answer> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      const reason = `it gave no answer in ${formatDuration(patience)}`;
      const remedy = 'Log in with ssh, and look for a prompt, a high load or a hung mount.';
      timer = setTimeout(() => reject(new NodeUnread(reason, remedy)), patience);
    });
    return Promise.race([this.answer(), silence]).finally(() => clearTimeout(timer));
  }

  private async answer(): Promise<Answer> {
    // What a banner or a profile printed.
    await this.frame();
    const output = await this.frame();
    const ending = (await this.frame()).toString();
    return { output, status: parseInt(ending, 10), complaint: ending.replace(/^\d+ /, '') };
  }

  private async frame(): Promise<Buffer> {
    const { value } = await this.frames.next();
    if (!value) throw await this.connection.ended;
    return value;
  }
}
