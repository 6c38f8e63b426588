import type { Vocabulary } from '../../../core/signals/vocabulary.js';
import type { Fact } from '../../../core/snapshot/facts.js';
import { HTTPS_ANSWER, TLS_PROBE, type TlsProbe } from '../../../core/snapshot/facts/probes.js';
import type { ClusterSnapshot } from '../../../core/snapshot/snapshot.js';
import { hostAndPort } from '../../../core/support/addresses.js';
import { SECOND } from '../../../core/support/time.js';
import { bestProbe, probeTls, proxyFor, storedOutcome } from '../../probes/tls/index.js';
import type { Access } from '../../sources/host/access/access.js';
import { localAccess } from '../../sources/host/access/local.js';
import { measureHost, type MeasureOptions } from '../../sources/host/measure-host.js';
import { readNodes } from '../../sources/host/read-nodes.js';
import type { PreflightOptions } from '../library-options.js';
import { readCaFile } from '../trust/certificate-files.js';
import { askRancher } from '../trust/rancher-probe.js';
import { parseEndpoint } from '../trust/target.js';

/** Adds what a server that the user named serves, and what it shows if it is Rancher. */
export async function withServer(
  cluster: ClusterSnapshot,
  server: string,
  timeoutMs = 10 * SECOND,
): Promise<ClusterSnapshot> {
  const { host, port } = parseEndpoint(server);
  const contact = { host, port, proxy: proxyFor(host, port, process.env), timeoutMs };
  const probes = await probeTls(contact);
  const target = hostAndPort(host, port);
  const { result: best } = bestProbe(probes);
  if ('failure' in best) {
    const gap = { what: `the certificate of ${target}`, reason: best.message };
    return { ...cluster, gaps: [...cluster.gaps, gap] };
  }
  const chains = probes
    .filter(({ result }) => 'chain' in result)
    .map(({ address, result }): Fact<TlsProbe> => ({
      type: TLS_PROBE.type,
      source: `handshake with ${target}`,
      data: { host, address, port, route: 'direct', ...storedOutcome(result) },
    }));
  const answers = (await askRancher(contact, probes)).map((data) => ({
    type: HTTPS_ANSWER.type,
    source: `GET ${data.url}`,
    data,
  }));
  return { ...cluster, facts: [...cluster.facts, ...chains, ...answers] };
}

export interface MachineOptions extends Pick<PreflightOptions, 'server' | 'ca' | 'ssh'> {
  /** The machine to measure; `{}` is this one. */
  host?: MeasureOptions;
  /** What the nodes of `ssh` will be. */
  planned?: Pick<MeasureOptions, 'distribution' | 'role'>;
  /** In milliseconds. */
  timeout?: number;
}

async function namedServer({ server, ca, timeout }: MachineOptions) {
  if (server === undefined) return undefined;
  const file = ca === undefined ? undefined : await readCaFile(ca);
  return { ...parseEndpoint(server), ca: file?.roots.map(({ pem }) => pem).join(''), timeout };
}

export async function measureMachines(
  options: MachineOptions,
  hasInput: boolean,
  vocabulary: Vocabulary,
): Promise<ClusterSnapshot[]> {
  const { host, ssh = [], planned = {}, timeout } = options;
  const server = await namedServer(options);
  const own = host ? [await measureHost(localAccess(host.root), host, server, vocabulary)] : [];
  if (ssh.length === 0) return own;
  const measure = (access: Access) => measureHost(access, planned, server, vocabulary);
  return [...own, ...(await readNodes({ ssh, timeout, isAllInput: !hasInput && !host }, measure))];
}
