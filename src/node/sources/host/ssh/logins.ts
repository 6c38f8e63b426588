import pLimit from 'p-limit';
import { MINUTE, SECOND } from '../../../../core/support/time.js';
import { listed } from '../../../../core/support/wording.js';
import { Connection } from './connection.js';
import type { Destination } from './destination.js';
import { lastLineOf, NodeUnread } from './failures.js';
import { NEEDED_PROGRAMS } from './script.js';
import { Shell } from './shell.js';

/** Behind a jump host, this includes the time in which its password is typed. */
const CONNECT_TIMEOUT = { asking: 30 * SECOND, unattended: 10 * SECOND };
const LOGIN_TIME = { asking: 10 * MINUTE, unattended: 30 * SECOND };

export interface Login {
  shell: Shell;
  /** Why the shell is not root's, if it is not. */
  withoutRoot?: string;
}

async function tryForRoot(shell: Shell): Promise<string | undefined> {
  const { output } = await shell.ask(['id', '-u']);
  if (output.toString().trim() === '0') return undefined;
  if ((await shell.ask(['lacking', 'sudo'])).output.length > 0) return 'sudo is not installed';
  const { status, complaint } = await shell.ask(['sudo', '-n', 'sh']);
  if (status !== 0) return lastLineOf(complaint) || 'sudo refused';
  await shell.becomeRoot();
  return undefined;
}

/** The open logins, one for each node, so that a repeated diagnosis asks for no password again. */
export class Logins {
  private readonly open = new Map<string, Login>();
  private readonly mayAsk = process.stdin.isTTY || process.stderr.isTTY;
  /** Two prompts at once would take each other's keys. */
  private readonly atTerminal = pLimit(this.mayAsk ? 1 : Infinity);

  /** `timeout` is for making the connection, in milliseconds. */
  async use<Result>(
    destination: Destination,
    timeout: number | undefined,
    read: (login: Login) => Promise<Result>,
  ): Promise<Result> {
    const login =
      this.open.get(destination.text) ??
      (await this.atTerminal(() => this.logIn(destination, timeout)));
    this.open.set(destination.text, login);
    try {
      return await read(login);
    } catch (error) {
      login.shell.connection.close();
      this.open.delete(destination.text);
      throw error;
    }
  }

  close(): void {
    for (const { shell } of this.open.values()) shell.connection.close();
    this.open.clear();
  }

  private async logIn(destination: Destination, limit: number | undefined): Promise<Login> {
    const mode = this.mayAsk ? 'asking' : 'unattended';
    const timeout = limit ?? CONNECT_TIMEOUT[mode];
    const shell = new Shell(new Connection(destination, { mayAsk: this.mayAsk, timeout }));
    try {
      const { output } = await shell.ask(
        ['lacking', ...NEEDED_PROGRAMS],
        timeout + LOGIN_TIME[mode],
      );
      const lacking = NEEDED_PROGRAMS.filter((name) => output.includes(`${name}\n`));
      if (lacking.length > 0)
        throw new NodeUnread(
          `it lacks ${listed(lacking)}`,
          'Install coreutils and sed, or BusyBox.',
        );
      return { shell, withoutRoot: await tryForRoot(shell) };
    } catch (error) {
      shell.connection.close();
      throw error;
    }
  }
}
