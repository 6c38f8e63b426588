import * as z from 'zod/mini';
import { defineFact, factsOf } from '../facts.js';
import type { ClusterSnapshot, Snapshot } from '../snapshot.js';

const optionalText = z.optional(z.string());
/** PEM certificates, in the order in which they were sent. */
const chain = z.array(z.string());
const failure = z.object({ kind: z.string(), message: z.string() });

const tlsProbe = z.object({
  pod: z.optional(z.object({ namespace: z.string(), name: z.string() })),
  /** Set for a kubelet. */
  node: optionalText,
  host: optionalText,
  /** The address that was dialled. Absent after a port-forward, or through a proxy. */
  address: optionalText,
  port: z.number(),
  serverName: optionalText,
  /** At a private address, `direct` may have met another machine than the one that was meant. */
  route: z.enum(['port-forward', 'direct']),
  /** Empty after a failure. */
  chain,
  /** Its kind is a `ProbeFailureKind`, such as `refused`, `plain-http` or `no-certificate`. */
  failure: z.optional(failure),
});
export type TlsProbe = z.infer<typeof tlsProbe>;
export const TLS_PROBE = defineFact({ type: 'probe.tls', schema: tlsProbe });

const httpsAnswer = z.object({
  url: z.string(),
  status: z.optional(z.number()),
  /** In lower case. Only those that describe the server or a redirect are kept. */
  headers: z.record(z.string(), z.string()),
  /** Redacted, and cut at 64 KiB. */
  body: z.string(),
  failure: z.optional(failure),
});
export type HttpsAnswer = z.infer<typeof httpsAnswer>;
export const HTTPS_ANSWER = defineFact({ type: 'probe.https', schema: httpsAnswer });

/** What a client verifies an API server with, and what each of them presented. */
const apiServerTrust = z.object({
  server: z.string(),
  /** The name that its certificate must have. */
  serverName: z.string(),
  /** After a failure, it is read only if the server was not trusted. */
  chain,
  /** The kubeconfig's CA, else the system's roots that bear on the chain. */
  roots: chain,
  usesSystemRoots: z.boolean(),
  /** The user's certificate as PEM: one that the server refused, or took and no plugin issues. */
  client: optionalText,
});

/** The `code` of a server that has answered, and then lets a read time out. */
export const GIVES_NO_OBJECT = 'GIVES_NO_OBJECT';

const apiServerFailure = z.extend(apiServerTrust, {
  /** Its kind is a `KubeFailure`, such as `unreachable`, `untrusted` or `unauthorized`. */
  failure,
  /** Node.js's code, such as `ECONNREFUSED`. */
  code: optionalText,
  proxy: optionalText,
  /** When the client certificate that the server refused runs out. */
  clientCertificateEnds: z.optional(z.number()),
});
export type ApiServerFailure = z.infer<typeof apiServerFailure>;
/** Why a cluster that the user named could not be read at all. */
export const API_SERVER_FAILURE = defineFact({
  type: 'probe.api-server-failure',
  schema: apiServerFailure,
});

/** Present in every cluster that was read live. Its "now" is by the API server's clock. */
export const API_SERVER = defineFact({
  type: 'probe.api-server',
  schema: z.object({
    server: z.string(),
    /** Milliseconds by which its clock is surely ahead of the collecting machine's. */
    clockAhead: z.optional(z.number()),
    /** By its clock, before anything was listed. */
    reachedAt: z.optional(z.number()),
    /** Of the one that answered: `v1.34.3`. */
    version: optionalText,
  }),
});

const apiServerCertificates = z.extend(apiServerTrust, {
  /** Set when a manager's proxy answered, and not the API server itself. */
  isProxied: z.boolean(),
});
export type ApiServerCertificates = z.infer<typeof apiServerCertificates>;
/** The certificates with which a live cluster was reached. */
export const API_SERVER_CERTIFICATES = defineFact({
  type: 'probe.api-server-certificates',
  schema: apiServerCertificates,
});

/** Recorded in the cluster that led to the other. */
export const FOLLOWED_CLUSTER = defineFact({
  type: 'probe.followed-cluster',
  schema: z.object({
    name: z.string(),
    /** Of the Secret that led there. */
    namespace: optionalText,
    /** Its id in the Snapshot, if it was reached. */
    id: optionalText,
    failure: z.optional(failure),
  }),
});

/** The clusters that the user named, as against those that another one led to. */
export function namedClusters({ clusters }: Snapshot): ClusterSnapshot[] {
  const followed = clusters.flatMap(({ id, facts }) =>
    factsOf(FOLLOWED_CLUSTER, facts)
      .map(({ data }) => data.id)
      .filter((other) => other !== id),
  );
  return clusters.filter(({ id }) => !followed.includes(id));
}

/** What `/readyz` answered: the names of the checks that fail. */
export const API_SERVER_READINESS = defineFact({
  type: 'probe.api-server-readiness',
  schema: z.object({
    failed: z.array(z.string()),
    /** Those of `/livez`, where it is not ready. */
    failedLiveness: z.optional(z.array(z.string())),
    /** Where its check of etcd fails: whether etcd answers, and has no leader. */
    isLeaderless: z.optional(z.boolean()),
  }),
});
