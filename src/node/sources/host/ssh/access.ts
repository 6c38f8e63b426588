import { KIB } from '../../../../core/support/sizes.js';
import { MINUTE, SECOND } from '../../../../core/support/time.js';
import type { Access } from '../access/access.js';
import { NodeUnread } from './failures.js';
import { RemoteFiles } from './files.js';
import { networkOf } from './network.js';
import { LONGEST_ANSWER, type Shell } from './shell.js';

const DATE = /^(\d{1,11}) ([+-])(\d\d)(\d\d)\n$/;
const VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'NO_PROXY', 'no_proxy'];
const NOT_FOUND = 127;

async function clockOf(shell: Shell): Promise<Pick<Access, 'clockAhead' | 'zoneOffset'>> {
  const sent = Date.now();
  const { output } = await shell.ask(['date', '+%s %z']);
  const [, seconds, sign, hours, minutes] = DATE.exec(output.toString()) ?? [];
  if (!seconds) throw new NodeUnread('its date program told no time', 'Check that it runs Linux.');
  const time = Number(seconds) * SECOND;
  const zone = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
  // It is cut to the second, and was read at some time during the round trip.
  const clockAhead = Math.max(0, time - Date.now()) + Math.min(0, time + SECOND - sent);
  return { clockAhead, zoneOffset: () => zone };
}

/** The node behind this shell, as it is now. */
export async function remoteAccess(shell: Shell): Promise<Access> {
  const clock = await clockOf(shell);
  const values = (await shell.ask(['variables', ...VARIABLES])).output.toString().split('\n');
  const files = new RemoteFiles(shell);
  const run: Access['run'] = async (program, args) => {
    const words = ['program', String(LONGEST_ANSWER), program, ...args];
    const { status, output, complaint } = await shell.ask(words);
    const said = { output: output.toString(), complaint: complaint.slice(0, KIB) };
    const failure = status === NOT_FOUND ? 'not-installed' : 'failed';
    return { ending: status === 0 ? 'done' : failure, ...said };
  };
  return {
    ...clock,
    files,
    network: networkOf(shell, run),
    environment: Object.fromEntries(VARIABLES.map((name, index) => [name, values[index]])),
    settle: (read) => files.settle(read),
    run,
  };
}
