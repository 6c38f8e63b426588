import { spawn } from 'node:child_process';
import { isIP } from 'node:net';
import { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import { hostAndPort } from '../../../../core/support/addresses.js';
import { unique } from '../../../../core/support/collections.js';
import { KIB } from '../../../../core/support/sizes.js';
import { SECOND } from '../../../../core/support/time.js';
import { connectFailure, lookupFailure } from '../../../probes/tls/connect.js';
import type { Network } from '../../../probes/tls/index.js';
import type { ProbeFailure } from '../../../probes/tls/result.js';
import type { Access } from '../access/access.js';
import type { Shell } from './shell.js';

const MOST_ADDRESSES = 4;
const GRACE = SECOND;
const HOST_NAME = /^\w[\w.-]*$/;
/** What `ssh -v` says once the node has made the connection. */
const OPENED = /master session id/;
const CONNECT_ERRORS: [RegExp, string][] = [
  [/connect failed: Connection refused/, 'ECONNREFUSED'],
  [/connect failed: (?:Connection|Operation) timed out/, 'ETIMEDOUT'],
  [/connect failed: (?:No route to host|Host is unreachable)/, 'EHOSTUNREACH'],
  [/connect failed: Network (?:is )?unreachable/, 'ENETUNREACH'],
];

function notTried(message: string): ProbeFailure {
  return { failure: 'not-tried', message };
}

/** Only the node's own word that a connection failed says anything of the server. */
function refusalIn(log: string, timeoutMs: number): ProbeFailure {
  const said = log.split('\n').findLast((line) => line.includes('open failed')) ?? '';
  const code = CONNECT_ERRORS.find(([says]) => says.test(said))?.[1];
  if (code) return connectFailure(code, timeoutMs);
  return notTried(
    said.includes('prohibited')
      ? "the node's sshd does not allow TCP forwarding"
      : 'ssh could not open a connection from the node',
  );
}

/** A connection from the node, as a channel of the login that is open already. */
function channel(shell: Shell, address: string, port: number, timeoutMs: number) {
  const { connection } = shell;
  const { socket } = connection;
  if (!socket) return Promise.resolve(notTried('ssh cannot share its connection on this computer'));
  // Should the socket be gone, ssh would log in anew: the ProxyCommand makes that fail.
  const shared = ['-F', '/dev/null', '-o', 'ProxyCommand=false', '-S', socket];
  const known = connection.log().length;
  const ssh = spawn('ssh', ['-v', ...shared, '-W', hostAndPort(address, port), 'node']);
  connection.adopt(ssh);

  return new Promise<Duplex | ProbeFailure>((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const finish = (result: Duplex | ProbeFailure) => {
      clearTimeout(timer);
      ssh.stderr.removeAllListeners('data');
      resolve(result);
    };
    // A slow link or a busy node must not pass for a silent server, so the node has to answer first.
    // The process is then left to wait: to end it could end the whole connection.
    const giveUp = () =>
      shell.ask(['true']).then(
        () => (timer = setTimeout(() => finish(connectFailure('ETIMEDOUT', timeoutMs)), GRACE)),
        () => finish(notTried('the connection to the node was lost')),
      );
    ssh.stderr.once('data', () => (timer = setTimeout(() => void giveUp(), timeoutMs)));
    let said = '';
    ssh.stderr.on('data', (chunk) => {
      said = (said + String(chunk)).slice(-4 * KIB);
      if (!OPENED.test(said)) return;
      finish(Duplex.from({ readable: ssh.stdout, writable: ssh.stdin }).on('error', () => {}));
    });
    ssh.stderr.on('end', () => finish(refusalIn(connection.log().slice(known), timeoutMs)));
    ssh.on('error', () => finish(notTried('ssh could not be started again')));
  });
}

/** The network as the node sees it: its resolver, its routes and its firewall. */
export function networkOf(shell: Shell, run: Access['run']): Network {
  // The log does not say of which channel it speaks.
  const inTurn = pLimit(1);
  return {
    async addressesOf(host) {
      if (isIP(host)) return [host];
      if (!HOST_NAME.test(host)) return lookupFailure(host, 'no such host');
      const { ending, output, complaint } = await run('getent', ['ahosts', host]);
      if (ending === 'not-installed' || complaint)
        return notTried('the node has no getent that can look up the name');
      const found = output.split('\n').map((line) => line.split(/\s/)[0] ?? '');
      const addresses = unique(found.filter((word) => isIP(word))).slice(0, MOST_ADDRESSES);
      return addresses.length > 0 ? addresses : lookupFailure(host, 'the node finds no address');
    },
    dial: (address, port, timeoutMs) => inTurn(() => channel(shell, address, port, timeoutMs)),
  };
}
