import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { coversName } from '../../../core/pki/index.js';
import { TLS_PROBE, type TlsProbe } from '../../../core/snapshot/facts/probes.js';
import type { PodTlsRequest, TlsRequest } from '../../../core/snapshot/requests.js';
import { hostAndPort } from '../../../core/support/addresses.js';
import { formatDuration, SECOND } from '../../../core/support/time.js';
import { listed } from '../../../core/support/wording.js';
import { startDeadline } from '../../kube/transport/deadline.js';
import {
  bestProbe,
  failedToConnect,
  probeTls,
  proxyFor,
  readChainOver,
  storedOutcome,
  type ProbeResult,
} from '../../probes/tls/index.js';
import type { Session } from './session.js';

const TIMEOUT = 5 * SECOND;
/** Whoever can reach a cluster's private addresses at all is near them. */
const PRIVATE_TIMEOUT = 1.5 * SECOND;
const PORT_FORWARD_HEAD_START = 3 * SECOND;
const KUBELETS_AT_ONCE = 64;
/** Bounds the wait for a cluster of which only a part can be reached. */
const MOST_SILENCES = 4 * KUBELETS_AT_ONCE;

function wasReached(result: ProbeResult): boolean {
  if ('chain' in result) return true;
  return !failedToConnect(result) && !['dns', 'link-local', 'proxy'].includes(result.failure);
}

/** Whether it shows what the server has to serve, even if that is nothing. */
function isConclusive(result: ProbeResult): boolean {
  return 'chain' in result || result.failure === 'no-certificate';
}

function record({ recorder }: Session, where: string, probe: TlsProbe): void {
  recorder.addFact(TLS_PROBE, `handshake with ${hostAndPort(where, probe.port)}`, probe);
}

async function dialPrivate(
  session: Session,
  host: string,
  port: number,
  name?: string,
): Promise<ProbeResult> {
  const timeoutMs = session.timeout ?? TIMEOUT;
  const limits = { timeoutMs, connectTimeoutMs: Math.min(PRIVATE_TIMEOUT, timeoutMs) };
  return bestProbe(await probeTls({ host, port, name, ...limits, refuseLinkLocal: true })).result;
}

/** A failure is recorded and is no gap: the check that asked knows what it means. */
export async function probeHost(session: Session, request: TlsRequest): Promise<void> {
  const { host, port, serverName } = request;
  const probes = await probeTls({
    host,
    port,
    name: serverName,
    proxy: proxyFor(host, port, process.env),
    timeoutMs: session.timeout ?? TIMEOUT,
    refuseLinkLocal: true,
  });
  for (const { address, result } of probes) {
    const probe = { host, address, port, serverName, ...storedOutcome(result) };
    record(session, host, { ...probe, route: 'direct' });
  }
}

async function probeKubelet(session: Session, request: TlsRequest): Promise<ProbeResult> {
  const { host, port, node, serverName } = request;
  const result = await dialPrivate(session, host, port, serverName);
  // Of a node that has stopped reporting, a failure tells whether its machine is up.
  if (isConclusive(result) || ('failure' in result && failedToConnect(result))) {
    const probe = { node, host, address: host, port, serverName, ...storedOutcome(result) };
    record(session, host, { ...probe, route: 'direct' });
  }
  return result;
}

/** When none of the first few is reached, the rest is out of this machine's reach too. */
export async function probeKubelets(session: Session, requests: TlsRequest[]): Promise<void> {
  const reached = new Set<TlsRequest>();
  let silences = 0;
  const probe = async (request: TlsRequest) => {
    if (silences >= MOST_SILENCES) return;
    const result = await probeKubelet(session, request);
    if (isConclusive(result)) reached.add(request);
    if ('failure' in result && result.failure.endsWith('-timeout')) silences++;
  };
  const limit = pLimit(KUBELETS_AT_ONCE);
  const probeAll = (some: TlsRequest[]) => Promise.all(some.map((one) => limit(probe, one)));
  await probeAll(requests.slice(0, KUBELETS_AT_ONCE));
  if (reached.size > 0) await probeAll(requests.slice(KUBELETS_AT_ONCE));

  const missed = requests.filter((request) => !reached.has(request));
  if (missed.length === 0) return;
  session.gaps.add({
    what: `the kubelet's certificate on ${listed(missed.map(({ node, host }) => node ?? host))}`,
    reason: 'out of reach of this machine',
    remedy: "To check it, run unstick on the nodes' network.",
  });
}

/** An API server that cannot reach the kubelet just waits, so this can be given up. */
function startPortForward(session: Session, request: PodTlsRequest) {
  const { namespace, pod, port, serverName } = request;
  const timeoutMs = session.timeout ?? TIMEOUT;
  const giveUp = new AbortController();
  const late = () => new Error(`no port-forward was opened in ${formatDuration(2 * timeoutMs)}`);
  const deadline = startDeadline(2 * timeoutMs, late, [giveUp.signal]);
  const outcome: Promise<{ result?: ProbeResult; refusal?: unknown }> = session.reader
    .portForward({ namespace, name: pod }, port, { signal: deadline.signal })
    .then((stream) => readChainOver(stream, { name: serverName, timeoutMs }))
    .then(
      (result) => ({ result }),
      (refusal: unknown) => ({ refusal }),
    )
    .finally(() => deadline.clear());
  return { outcome, giveUp: () => giveUp.abort() };
}

function isChainFor(name: string | undefined, result: ProbeResult | undefined): boolean {
  const [leaf] = result && 'chain' in result ? result.chain : [];
  return leaf !== undefined && (name === undefined || coversName(leaf, name));
}

/** A port-forward reaches only the pod's loopback, where not every server listens. */
export async function probePod(session: Session, request: PodTlsRequest): Promise<void> {
  const { namespace, pod: name, port, address, serverName } = request;
  const common = { pod: { namespace, name }, port, serverName };
  const where = `pod/${namespace}/${name}`;
  const forwarding = startPortForward(session, request);
  const headStart = sleep(PORT_FORWARD_HEAD_START, undefined, { ref: false });
  const early = (await Promise.race([forwarding.outcome, headStart]))?.result;
  const direct =
    address && !(early && 'chain' in early)
      ? await dialPrivate(session, address, port, serverName)
      : undefined;
  if (isChainFor(serverName, direct)) forwarding.giveUp();
  const { result: forwarded, refusal } = await forwarding.outcome;

  const isDirect =
    direct !== undefined && wasReached(direct) && !(forwarded && 'chain' in forwarded);
  const result = isDirect ? direct : forwarded;
  const what = `the certificate of pod ${namespace}/${name}`;
  if (!result) {
    const permission = { verb: 'get and create', resource: 'pods/portforward', namespace };
    return session.gaps.addFailure(what, refusal, permission);
  }
  const way = isDirect
    ? ({ address, route: 'direct' } as const)
    : ({ route: 'port-forward' } as const);
  record(session, where, { ...common, ...way, ...storedOutcome(result) });
  if ('failure' in result) session.gaps.add({ what, reason: result.message });
}
