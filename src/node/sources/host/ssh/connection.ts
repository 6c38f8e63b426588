import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import {
  errorCode,
  errorMessage,
  orUndefined,
  UnstickError,
} from '../../../../core/support/errors.js';
import { KIB } from '../../../../core/support/sizes.js';
import { SECOND } from '../../../../core/support/time.js';
import { readEnding } from '../access/local.js';
import type { Destination } from './destination.js';
import { connectionFailure } from './failures.js';

const KEPT_MESSAGES = 16 * KIB;
/** A socket's path has at most 104 bytes, and ssh adds 17 while it makes one. */
const USABLE_SOCKET = /^\/[\w/.+-]{1,80}$/;

/** Whatever the user's configuration says. Host keys and the way of logging in are left to it. */
const SETTINGS = [
  'ForwardAgent=no',
  'ForwardX11=no',
  'ClearAllForwardings=yes',
  'Tunnel=no',
  'RequestTTY=no',
  'RemoteCommand=none',
  'PermitLocalCommand=no',
  'ControlPersist=no',
  'LogLevel=INFO',
];

export interface ConnectionOptions {
  /** Whether ssh may ask the user for a password, or about a host key. */
  mayAsk: boolean;
  /** For making the connection, in milliseconds. */
  timeout: number;
}

/** The user's own ssh, running `sh` on a node. That one word is all that a login shell must parse. */
export class Connection {
  readonly input = new PassThrough();
  readonly output = new PassThrough();
  /** Through it, further channels share this connection. */
  readonly socket?: string;
  /** Why ssh ended, once it has. */
  readonly ended: Promise<UnstickError>;
  private readonly folder = mkdtempSync(join(tmpdir(), 'unstick-'));
  private readonly logFile = join(this.folder, 'log');
  private readonly children: ChildProcess[] = [];

  constructor({ text, args }: Destination, { mayAsk, timeout }: ConnectionOptions) {
    const socket = join(this.folder, 's');
    if (USABLE_SOCKET.test(socket)) this.socket = socket;
    const settings = [
      ...SETTINGS,
      ...(this.socket ? ['ControlMaster=yes', `ControlPath=${socket}`] : ['ControlPath=none']),
      ...(mayAsk ? [] : ['BatchMode=yes']),
      `ConnectTimeout=${Math.ceil(timeout / SECOND)}`,
    ];
    const options = [...settings.flatMap((each) => ['-o', each]), '-E', this.logFile];
    const ssh = spawn('ssh', [...options, ...args, 'sh'], {
      // A request to touch a key is shown only on a terminal.
      stdio: ['pipe', 'pipe', mayAsk ? 'inherit' : 'pipe'],
      // BatchMode does not reach the ssh of a jump host, so that must find no terminal.
      detached: !mayAsk && process.platform !== 'win32',
    });
    this.adopt(ssh);
    if (ssh.stdin) this.input.pipe(ssh.stdin);
    ssh.stdout?.pipe(this.output);

    let said = '';
    ssh.stderr?.on('data', (chunk) => (said = (said + String(chunk)).slice(-KEPT_MESSAGES)));
    this.ended = new Promise((resolve) => {
      ssh.on('close', () => resolve(connectionFailure(this.log(), said, `ssh ${text}`)));
      ssh.on('error', (error) => {
        const why =
          errorCode(error) === 'ENOENT' ? 'is not on PATH' : `fails: ${errorMessage(error)}`;
        resolve(
          new UnstickError(`--ssh needs the ssh program, which ${why}. Install OpenSSH's client.`),
        );
      });
    });
  }

  /** The latest messages of ssh itself. */
  log(): string {
    return orUndefined(() => readEnding(this.logFile, KEPT_MESSAGES).toString()) ?? '';
  }

  /** The process ends with the connection. */
  adopt(child: ChildProcess): void {
    child.stdin?.on('error', () => {});
    this.children.push(child);
  }

  close(): void {
    for (const child of this.children) {
      child.kill();
      for (const stream of child.stdio) stream?.destroy();
    }
    this.output.end();
    orUndefined(() => rmSync(this.folder, { recursive: true, force: true }));
  }
}
