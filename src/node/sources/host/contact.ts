import { verifyChain, type Certificate } from '../../../core/pki/index.js';
import {
  SERVER_CONTACT,
  type JoinTarget,
  type ServerContact,
} from '../../../core/snapshot/facts/host.js';
import type { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import { bareHost, hostAndPort, isLinkLocal } from '../../../core/support/addresses.js';
import { SECOND } from '../../../core/support/time.js';
import { readClockAhead } from '../../probes/host/server-clock.js';
import { bestProbe, probeTls, storedOutcome, systemRoots } from '../../probes/tls/index.js';
import { timeOn, type Access } from './access/access.js';
import { HostFiles } from './files.js';
import type { Host } from './host.js';
import type { Target } from './setup/installation.js';

const DEFAULT_TIMEOUT = 5 * SECOND;
const ON_THE_NODE = 'To check it, run unstick on the machine itself with --host.';

async function systemRootOf(chain: Certificate[], access: Access): Promise<string | undefined> {
  // Like Go, it passes over what cannot be read, so that leaves no gap.
  const store = new HostFiles(access);
  const { roots } = await store.settled(() => systemRoots(access.environment, store));
  const anchor = verifyChain({ chain, roots, at: timeOn(access) }).path.at(-1);
  return roots.find(({ fingerprint }) => fingerprint === anchor?.fingerprint)?.pem;
}

async function contact(
  access: Access,
  target: JoinTarget,
  proxy: URL | undefined,
  timeoutMs: number,
): Promise<ServerContact> {
  const { host, port, serverName: name, alsoTrustsSystem } = target;
  const { network } = access;
  const probes = await probeTls({
    host,
    port,
    name,
    proxy,
    timeoutMs,
    network,
    refuseLinkLocal: true,
  });
  const { address, result } = bestProbe(probes);
  const outcome = { host, port, isProxied: proxy !== undefined, ...storedOutcome(result) };
  if ('failure' in result) return outcome;
  const way = address && { address, port, name: name ?? host, timeoutMs };
  const clock = () => timeOn(access);
  return {
    ...outcome,
    systemRoot: alsoTrustsSystem ? await systemRootOf(result.chain, access) : undefined,
    clockAhead: way ? await readClockAhead(way, outcome.chain, network, clock) : undefined,
  };
}

/** Shakes hands with the server directly and, where the client would use one, through its proxy. */
export async function contactServer(
  { files, setup }: Host,
  { data, proxyUrl }: Target,
  cluster: ClusterRecorder,
  timeoutMs = DEFAULT_TIMEOUT,
): Promise<void> {
  const proxies = proxyUrl && !isLinkLocal(bareHost(proxyUrl.hostname)) ? [proxyUrl] : [];
  const contacts = await Promise.all(
    [undefined, ...proxies].map((proxy) => contact(files.access, data, proxy, timeoutMs)),
  );
  const what = `handshake with ${hostAndPort(data.host, data.port)}`;
  for (const each of contacts) {
    const source = each.isProxied ? `${what} by proxy` : what;
    if (each.failure?.kind === 'link-local')
      cluster.addGap({ what, reason: 'the address is link-local' });
    else if (each.failure?.kind === 'not-tried')
      cluster.addGap({ what: source, reason: each.failure.message, remedy: ON_THE_NODE });
    else cluster.addFact(SERVER_CONTACT, source, { ...each, node: setup.name });
  }
}
