import { setTimeout as sleep } from 'node:timers/promises';
import { readCertificates, type Certificate } from '../../../core/pki/index.js';
import {
  GIVES_NO_OBJECT,
  type ApiServerCertificates,
  type ApiServerFailure,
} from '../../../core/snapshot/facts/probes.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { NAMESPACE } from '../../../core/snapshot/kinds.js';
import { failedChecksIn } from '../../../core/snapshot/objects/readiness-report.js';
import { dialledAt } from '../../../core/support/addresses.js';
import { SECOND } from '../../../core/support/time.js';
import type { Credential } from '../../kube/connection.js';
import {
  ClusterReader,
  goesThroughManager,
  isKubeError,
  KubeError,
  passingOver,
  serverNameOf,
  type ClientOptions,
  type Connection,
} from '../../kube/index.js';
import type { ClockReading } from '../../kube/reader.js';
import { bestProbe, probeTls, systemRoots } from '../../probes/tls/index.js';

/** A server that is up answers `/version` at once, so a dead one need not cost a whole timeout. */
const FIRST_ANSWER = 10 * SECOND;
const SLOW_READ = 5 * SECOND;

export interface Contact {
  reader: ClusterReader;
  /** The UID of `kube-system`, where it may be read. */
  uid?: string;
  /** Milliseconds by which the server's clock is surely ahead of this machine's. */
  clockAhead?: number;
  version?: string;
}

function sureSkew({ skew, uncertainty }: ClockReading): number {
  return Math.abs(skew) > uncertainty ? Math.round(skew) : 0;
}

async function greet(connection: Connection, options: ClientOptions) {
  const timeout = options.timeout ?? FIRST_ANSWER;
  const reader = new ClusterReader(connection, { ...options, timeout });
  try {
    // A credential plugin may wait for a person, which must not pass for a slow round trip.
    await connection.credentials.current(options.signal);
    // Some gateways pass on the APIs alone.
    return await reader.clock().catch(passingOver('forbidden', 'not-found'));
  } finally {
    reader.close();
  }
}

/** Throws if the server is found to lack its etcd. Its kubelet ends it before a read would time out. */
async function watchForEtcd(reader: ClusterReader, signal: AbortSignal): Promise<void> {
  await sleep(SLOW_READ, undefined, { signal });
  const { report = '' } = (await reader.readiness().catch(passingOver())) ?? {};
  if (!failedChecksIn(report).includes('etcd')) return;
  const message = `${reader.connection.server} gives no object, and its check of etcd fails.`;
  throw new KubeError('timeout', message);
}

/** The first request for which the server needs its datastore. */
async function firstObject(reader: ClusterReader, { timeout }: ClientOptions) {
  const answered = new AbortController();
  const lookup = reader
    .find({ ...NAMESPACE, name: 'kube-system' })
    .catch(passingOver('forbidden', 'not-served'));
  // Whoever names a timeout is willing to wait.
  const watch = timeout ? lookup : watchForEtcd(reader, answered.signal).then(() => lookup);
  try {
    return await Promise.race([lookup, watch]);
  } catch (error) {
    if (!isKubeError(error, 'timeout')) throw error;
    throw new KubeError('timeout', error.message, { code: GIVES_NO_OBJECT });
  } finally {
    answered.abort();
  }
}

/** Reaches, trusts and logs in to a server, or gives the reason why that failed. */
export async function makeContact(
  connection: Connection,
  options: ClientOptions,
): Promise<Contact | KubeError> {
  const reader = new ClusterReader(connection, options);
  try {
    const clock = await greet(connection, options);
    await reader.discover();
    const uid = textAt(await firstObject(reader, options), 'metadata.uid');
    return { reader, uid, clockAhead: clock && sureSkew(clock), version: clock?.version };
  } catch (error) {
    reader.close();
    if (isKubeError(error)) return error;
    throw error;
  }
}

async function servedChain(connection: Connection): Promise<Certificate[]> {
  const [endpoint, proxy] = [dialledAt(connection.server), connection.proxy?.()];
  if (!endpoint || proxy?.protocol.startsWith('socks')) return [];
  const name = serverNameOf(connection);
  const { result } = bestProbe(
    await probeTls({ ...endpoint, name, proxy, timeoutMs: FIRST_ANSWER }),
  );
  return 'chain' in result ? result.chain : [];
}

function rootsFor({ ca }: Connection, chain: Certificate[]): Certificate[] {
  if (chain.length === 0) return [];
  if (ca) return readCertificates(ca).certificates;
  const { roots } = systemRoots(process.env);
  const issuers = roots.filter(({ subject }) =>
    chain.some(({ issuer }) => issuer.encoded === subject.encoded),
  );
  // With no root at all, the verdict would be that the client's store is empty.
  return issuers.length > 0 ? issuers : roots.slice(0, 2);
}

async function loginOf({ credentials }: Connection) {
  const { cert = '', isFromPlugin } = await credentials.current().catch((): Credential => ({}));
  return { certificate: readCertificates(cert).certificates[0], isFromPlugin };
}

function describeTrust(connection: Connection, chain: Certificate[]) {
  return {
    server: connection.server,
    serverName: serverNameOf(connection),
    chain: chain.map(({ pem }) => pem),
    roots: rootsFor(connection, chain).map(({ pem }) => pem),
    usesSystemRoots: !connection.ca,
  };
}

/** What the connection rests on, from the handshake that it has made anyway. */
export async function describeCertificates(
  reader: ClusterReader,
): Promise<ApiServerCertificates | undefined> {
  const { connection } = reader;
  const { certificates } = readCertificates(reader.peerChain.join('\n'));
  if (certificates.length === 0) return undefined;
  const trust = describeTrust(connection, certificates);
  const { certificate, isFromPlugin } = await loginOf(connection);
  return {
    ...trust,
    isProxied: goesThroughManager(connection),
    chain: trust.chain.filter((pem, index) => index === 0 || !trust.roots.includes(pem)),
    // A stored kubeconfig is judged in its Secret, where its renewal is known.
    client: isFromPlugin || connection.followed ? undefined : certificate?.pem,
  };
}

/** All that a check needs in order to say why the server could not be used. */
export async function describeFailure(
  connection: Connection,
  { reason, message, details }: KubeError,
): Promise<ApiServerFailure> {
  const client = reason === 'unauthorized' ? (await loginOf(connection)).certificate : undefined;
  const chain = reason === 'untrusted' ? await servedChain(connection) : [];
  return {
    ...describeTrust(connection, chain),
    failure: { kind: reason, message },
    code: details.code,
    proxy: connection.proxy?.().host,
    clientCertificateEnds: client?.notAfter,
    client: client?.pem,
  };
}
