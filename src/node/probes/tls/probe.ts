import { isLinkLocal, hostAndPort } from '../../../core/support/addresses.js';
import { OWN_NETWORK, tunnel, type Network } from './connect.js';
import { readChainOver } from './handshake.js';
import type { ProbeFailure, ProbeResult } from './result.js';

export interface ProbeTarget {
  /** A name, or an address without brackets. */
  host: string;
  port: number;
  /** The name to ask for by SNI. The default is `host`. */
  name?: string;
  /** Dialled instead of the addresses that DNS gives for `host`. */
  addresses?: string[];
  /** See `proxyFor`. The proxy resolves the name, so there is one result. */
  proxy?: URL;
  /** For each step: the lookup, the connection and the handshake. */
  timeoutMs: number;
  /** A shorter limit for a direct connection. */
  connectTimeoutMs?: number;
  /** Set it for any address that was learned from a cluster and not typed by the user. */
  refuseLinkLocal?: boolean;
  /** From where to dial. The default is this machine. */
  network?: Network;
}

export interface AddressProbe {
  /** Absent if the lookup failed or was left to the proxy. */
  address?: string;
  result: ProbeResult;
}

const LINK_LOCAL: ProbeFailure = {
  failure: 'link-local',
  message: 'The address is link-local, so it was not dialled.',
};

async function probeAddress(address: string, target: ProbeTarget): Promise<ProbeResult> {
  const { port, proxy, timeoutMs, name = target.host, network = OWN_NETWORK } = target;
  if (target.refuseLinkLocal && isLinkLocal(address)) return LINK_LOCAL;
  const stream = proxy
    ? await tunnel(proxy, hostAndPort(address, port), timeoutMs, network)
    : await network.dial(address, port, target.connectTimeoutMs ?? timeoutMs);
  return 'failure' in stream ? stream : readChainOver(stream, { name, timeoutMs });
}

/** Reads the chain from every address of a host, all at once. It never rejects. */
export async function probeTls(target: ProbeTarget): Promise<AddressProbe[]> {
  if (target.proxy && !target.addresses)
    return [{ result: await probeAddress(target.host, target) }];
  const { network = OWN_NETWORK } = target;
  const addresses = target.addresses ?? (await network.addressesOf(target.host, target.timeoutMs));
  if (!Array.isArray(addresses)) return [{ result: addresses }];
  return Promise.all(
    addresses.map(async (address) => ({ address, result: await probeAddress(address, target) })),
  );
}

/** The first that gave a chain, else the first: a client needs only one address to answer. */
export function bestProbe(probes: AddressProbe[]): AddressProbe {
  const none = { result: { failure: 'dns', message: 'The name has no address.' } } as const;
  const served = probes.find(({ result }) => 'chain' in result);
  // An address that was not tried may be the one that answers.
  const open = probes.find(({ result }) => 'failure' in result && result.failure === 'not-tried');
  return served ?? open ?? probes[0] ?? none;
}
