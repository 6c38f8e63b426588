import { lookup } from 'node:dns/promises';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { connect, isIP } from 'node:net';
import { unescape } from 'node:querystring';
import type { Duplex } from 'node:stream';
import { connect as connectTls } from 'node:tls';
import { bareHost, HTTPS_PORT, isLinkLocal } from '../../../core/support/addresses.js';
import { unique } from '../../../core/support/collections.js';
import { errorCode, errorMessage } from '../../../core/support/errors.js';
import { formatDuration } from '../../../core/support/time.js';
import type { ProbeFailure } from './result.js';

const HTTP_PORT = 80;

/** How a machine resolves names and makes connections. */
export interface Network {
  addressesOf(host: string, timeoutMs: number): Promise<string[] | ProbeFailure>;
  dial(address: string, port: number, timeoutMs: number): Promise<Duplex | ProbeFailure>;
}

export const OWN_NETWORK: Network = { addressesOf, dial };

export function lookupFailure(host: string, why: string): ProbeFailure {
  return { failure: 'dns', message: `The DNS lookup of ${host} failed: ${why}.` };
}

/** Every address of a name, from the resolver that other programs on this machine use. */
export function addressesOf(host: string, timeoutMs: number): Promise<string[] | ProbeFailure> {
  if (isIP(host)) return Promise.resolve([host]);
  return new Promise((resolve) => {
    const fail = (why: string) => resolve(lookupFailure(host, why));
    const timer = setTimeout(() => fail(`no answer in ${formatDuration(timeoutMs)}`), timeoutMs);
    lookup(host, { all: true })
      .finally(() => clearTimeout(timer))
      .then((found) => resolve(unique(found.map(({ address }) => address))))
      .catch((error: unknown) =>
        fail(errorCode(error) === 'ENOTFOUND' ? 'no such host' : 'the resolver gave no answer'),
      );
  });
}

/** `code` is that of a system error, such as `ECONNREFUSED`. */
export function connectFailure(code: string, timeoutMs: number): ProbeFailure {
  if (code === 'ECONNREFUSED') {
    const message = 'The connection was refused: nothing listens there, or a firewall rejects it.';
    return { failure: 'refused', message };
  }
  if (code === 'ABORT_ERR' || code === 'ETIMEDOUT') {
    const message = `The connection timed out after ${formatDuration(timeoutMs)}: the host is down, or packets are dropped.`;
    return { failure: 'connect-timeout', message };
  }
  const message = `The address cannot be reached from here (${code}).`;
  return { failure: 'unreachable', message };
}

/** Runs `open` with a signal that aborts only while the connection is still being made. */
async function opened<T>(timeoutMs: number, open: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let lastChance: NodeJS.Immediate | undefined;
  // In a busy process timers run first, although the connection may have been made long before.
  const timer = setTimeout(() => {
    lastChance = setImmediate(() => controller.abort());
  }, timeoutMs);
  try {
    return await open(controller.signal);
  } finally {
    clearTimeout(timer);
    clearImmediate(lastChance);
  }
}

export function dial(address: string, port: number, timeoutMs: number) {
  return opened<Duplex | ProbeFailure>(
    timeoutMs,
    (signal) =>
      new Promise((resolve) => {
        const socket = connect({ host: address, port, signal }, () => resolve(socket));
        socket.on('error', (error) =>
          resolve(connectFailure(errorCode(error) ?? errorMessage(error), timeoutMs)),
        );
      }),
  );
}

/** Credentials in the proxy's URL were issued for that proxy, and go to nobody else. */
function proxyHeaders({ username, password }: URL): Record<string, string> {
  if (!username) return {};
  const credentials = Buffer.from(`${unescape(username)}:${unescape(password)}`);
  return { 'Proxy-Authorization': `Basic ${credentials.toString('base64')}` };
}

/** The connection to a proxy from another machine. */
async function dialProxy(proxy: URL, network: Network, timeoutMs: number) {
  const host = bareHost(proxy.hostname);
  const isSecure = proxy.protocol === 'https:';
  const addresses = await network.addressesOf(host, timeoutMs);
  if (!Array.isArray(addresses)) return addresses;
  const port = Number(proxy.port) || (isSecure ? HTTPS_PORT : HTTP_PORT);
  let socket: Duplex | ProbeFailure = lookupFailure(host, 'it has no usable address');
  for (const address of addresses.filter((each) => !isLinkLocal(each))) {
    socket = await network.dial(address, port, timeoutMs);
    if (!('failure' in socket)) break;
  }
  if ('failure' in socket || !isSecure) return socket;
  return connectTls({ socket, host, servername: isIP(host) ? '' : host });
}

/** A tunnel to `authority` through an HTTP proxy. */
export async function tunnel(
  proxy: URL,
  authority: string,
  timeoutMs: number,
  network = OWN_NETWORK,
): Promise<Duplex | ProbeFailure> {
  const send = proxy.protocol === 'https:' ? httpsRequest : httpRequest;
  const failure = (what: string): ProbeFailure => ({
    failure: 'proxy',
    message: `The proxy ${proxy.host} ${what}.`,
  });
  if (proxy.protocol.startsWith('socks')) {
    return failure('speaks SOCKS, through which no chain can be read');
  }
  const dialled = network === OWN_NETWORK ? undefined : await dialProxy(proxy, network, timeoutMs);
  if (dialled && 'failure' in dialled)
    return dialled.failure === 'not-tried'
      ? dialled
      : failure(`cannot be used (${dialled.failure})`);
  const way = dialled ? { createConnection: () => dialled } : { agent: false };
  return opened<Duplex | ProbeFailure>(
    timeoutMs,
    (signal) =>
      new Promise((resolve) => {
        const headers = { Host: authority, ...proxyHeaders(proxy) };
        send(proxy.origin, { method: 'CONNECT', path: authority, headers, signal, ...way })
          .on('connect', ({ statusCode }, socket, earlyBytes) => {
            if (earlyBytes.length > 0) socket.unshift(earlyBytes);
            if (statusCode === 200) return resolve(socket);
            socket.destroy();
            resolve(failure(`answered ${statusCode} when asked to connect to ${authority}`));
          })
          .on('error', (error) => {
            const problem = signal.aborted
              ? `opened no tunnel to ${authority} within ${formatDuration(timeoutMs)}`
              : `cannot be used (${errorCode(error) ?? errorMessage(error)})`;
            resolve(failure(problem));
          })
          .end();
      }),
  );
}
