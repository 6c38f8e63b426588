import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { waitFor } from '../wait.js';
import { processEntry, record, tearDown, undo, type Entry } from './ledger.js';

export interface Daemon {
  pid: number;
  log(): string;
  /** Waits for `ready`, but fails at once, with the end of the log, if the process exits. */
  until(ready: () => Promise<unknown>): Promise<void>;
  stop(): Promise<unknown>;
}

/** The arguments with which Node.js runs one of the lab's TypeScript programs. */
export function typeScriptArgs(path: string): string[] {
  return ['--import', createRequire(import.meta.url).resolve('tsx'), path];
}

/** A temporary folder, and the ledger of everything that was started or created from it. */
export class Workspace {
  readonly folder: string;
  readonly #reaper: ReturnType<typeof startReaper>;

  constructor(parent = tmpdir()) {
    this.folder = mkdtempSync(join(parent, 'unstick-lab-'));
    this.#reaper = startReaper(this.folder);
  }

  /** Gives `setUp` a new workspace, and closes it if `setUp` fails. */
  static async open<T>(setUp: (workspace: Workspace) => Promise<T>, parent?: string): Promise<T> {
    const workspace = new Workspace(parent);
    try {
      return await setUp(workspace);
    } catch (error) {
      await workspace.close();
      throw error;
    }
  }

  /** A path inside the folder, whose parent exists. */
  path(name: string): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  /** Writes text, or anything else as JSON, and gives the file's path. */
  write(name: string, content: string | object): string {
    const path = this.path(name);
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return path;
  }

  record(entry: Entry): void {
    record(this.folder, entry);
  }

  start(name: string, program: string, args: string[], env?: NodeJS.ProcessEnv): Daemon {
    const logPath = this.path(`log/${name}.log`);
    const output = openSync(logPath, 'a');
    const child = spawn(program, args, {
      detached: true,
      stdio: ['ignore', output, output],
      env: { ...process.env, ...env },
    });
    closeSync(output);
    child.on('error', () => {}).unref();
    if (!child.pid) throw new Error(`Could not start ${program}.`);
    const entry = processEntry(child.pid);
    this.record(entry);

    const log = () => readFileSync(logPath, 'utf8');
    const hasExited = () => child.exitCode !== null || child.signalCode !== null;
    const until = async (ready: () => Promise<unknown>) => {
      await waitFor(`${name} to be ready`, () => hasExited() || ready());
      if (hasExited()) throw new Error(`${name} exited:\n${log().slice(-2000)}`);
    };
    return { pid: child.pid, log, until, stop: () => undo(entry) };
  }

  async close(): Promise<void> {
    await tearDown(this.folder);
    this.#reaper.stdin.end('closed\n');
  }
}

/** Its input ends without a line when this process dies, even by SIGKILL; it then tears down. */
function startReaper(folder: string) {
  const reap = [process.execPath, ...typeScriptArgs(join(import.meta.dirname, 'reaper.ts'))];
  const reaper = spawn('sh', ['-c', 'read -r _ || exec "$@"', 'reaper', ...reap, folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  reaper.stdin.on('error', () => {});
  reaper.unref();
  return reaper;
}
