import { readCertificates, type Certificate } from '../../../core/pki/index.js';
import type {
  ApiServerCertificates,
  ApiServerFailure,
} from '../../../core/snapshot/facts/probes.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { NAMESPACE } from '../../../core/snapshot/kinds.js';
import { dialledAt } from '../../../core/support/addresses.js';
import { SECOND } from '../../../core/support/time.js';
import type { Credential } from '../../kube/connection.js';
import {
  ClusterReader,
  goesThroughManager,
  isKubeError,
  passingOver,
  serverNameOf,
  type ClientOptions,
  type Connection,
  type KubeError,
} from '../../kube/index.js';
import type { ClockReading } from '../../kube/reader.js';
import { bestProbe, probeTls, systemRoots } from '../../probes/tls/index.js';

/** A server that is up answers `/version` at once, so a dead one need not cost a whole timeout. */
const FIRST_ANSWER = 10 * SECOND;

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

/** Reaches, trusts and logs in to a server, or gives the reason why that failed. */
export async function makeContact(
  connection: Connection,
  options: ClientOptions,
): Promise<Contact | KubeError> {
  const reader = new ClusterReader(connection, options);
  try {
    const clock = await greet(connection, options);
    await reader.discover();
    const namespace = await reader
      .find({ ...NAMESPACE, name: 'kube-system' })
      .catch(passingOver('forbidden', 'not-served'));
    const uid = textAt(namespace, 'metadata.uid');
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
