import { request } from 'node:https';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { hostAndPort } from '../../../core/support/addresses.js';
import { SECOND } from '../../../core/support/time.js';
import type { Way } from '../http/pinned.js';
import { OWN_NETWORK } from '../tls/connect.js';

/**
 * By how much the `Date` of its answer to a request without credentials is surely ahead. `chain` is
 * what it presented in a handshake: whether that deserves trust is judged elsewhere.
 */
export async function readClockAhead(
  way: Omit<Way, 'proxy'>,
  chain: string[],
  network = OWN_NETWORK,
  now = Date.now,
): Promise<number | undefined> {
  const { address, port, name, timeoutMs } = way;
  const socket = await network.dial(address, port, timeoutMs);
  if ('failure' in socket) return undefined;
  const trust = { servername: isIP(name) ? '' : name, ca: chain, allowPartialTrustChain: true };
  const options = {
    method: 'HEAD',
    path: '/ping',
    headers: { host: hostAndPort(name, port) },
    createConnection: () => connect({ socket, host: name, ...trust }),
    signal: AbortSignal.timeout(timeoutMs),
  };
  const sent = now();
  return new Promise<number | undefined>((resolve) => {
    request(options, (response) => {
      response.destroy();
      const date = Date.parse(response.headers.date ?? '');
      // The header is cut to the second, and was written at some time during the request.
      const ahead = Math.max(0, date - now()) + Math.min(0, date + SECOND - sent);
      resolve(Number.isNaN(ahead) ? undefined : ahead);
    })
      .on('error', () => resolve(undefined))
      .end();
  }).finally(() => socket.destroy());
}
