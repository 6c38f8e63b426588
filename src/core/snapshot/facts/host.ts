import * as z from 'zod/mini';
import type { Distribution } from '../distributions.js';
import { defineFact } from '../facts.js';

/** Throughout, an absent field could not be read. */
const optionalText = z.optional(z.string());
const optionalNumber = z.optional(z.number());
const optionalFlag = z.optional(z.boolean());
const texts = z.array(z.string());

/** Those whose settings can be read on a machine. */
export const NODE_DISTRIBUTIONS = ['kubeadm', 'k3s', 'rke2'] satisfies Distribution[];
/** A server runs the control plane and etcd. */
export const NODE_ROLES = ['server', 'agent'] as const;
export type NodeRole = (typeof NODE_ROLES)[number];

const disk = z.object({
  path: z.string(),
  bytes: z.number(),
  freeBytes: z.number(),
  /** Zero where the file system has no fixed number. */
  inodes: z.number(),
  freeInodes: z.number(),
  isRotational: optionalFlag,
});
export type Disk = z.infer<typeof disk>;

const machine = z.object({
  cores: optionalNumber,
  memoryBytes: optionalNumber,
  swaps: z.optional(texts),
  cgroups: z.optional(z.object({ version: z.number(), controllers: texts })),
  modules: z.record(z.string(), z.enum(['loaded', 'not loaded', 'missing', 'unknown'])),
  disks: z.array(disk),
  hasDefaultRoute: optionalFlag,
  nameservers: z.optional(texts),
  /** The daemons that keep the clock right. */
  timeServices: z.optional(texts),
});
export type Machine = z.infer<typeof machine>;
export const MACHINE = defineFact({ type: 'host.machine', schema: machine });

const nodeSetup = z.object({
  name: z.string(),
  /** Its own IPv4 addresses, apart from loopback. */
  addresses: z.optional(texts),
  /** `joining` has a node's software or settings, and no kubelet credential yet. */
  stage: z.enum(['no-node', 'joining', 'joined', 'unknown']),
  isRunning: optionalFlag,
  /** `kubeadm` stands for any kubelet that runs as a service of its own. */
  distribution: z.optional(z.enum(NODE_DISTRIBUTIONS)),
  role: z.optional(z.enum(NODE_ROLES)),
  kubelet: z.optional(
    z.object({ source: z.string(), failsOnSwap: z.boolean(), cgroupDriver: z.string() }),
  ),
  /** Only when it is the kubelet's runtime. */
  containerd: z.optional(
    z.object({ source: z.string(), cgroupDriver: optionalText, isCriDisabled: z.boolean() }),
  ),
  /** The kubelet's runtime, where that is a service of its own. */
  runtime: z.optional(z.object({ unit: z.string(), isRunning: optionalFlag })),
});
export type NodeSetup = z.infer<typeof nodeSetup>;
export const NODE_SETUP = defineFact({ type: 'host.node-setup', schema: nodeSetup });

/** It has joined, and its kubelet runs. */
export function isWorking({ stage, isRunning }: NodeSetup): boolean {
  return stage === 'joined' && isRunning === true;
}

const nodeComplaint = z.object({
  node: z.string(),
  about: z.enum(['exit', 'contact', 'readiness', 'serving', 'pods']),
  excerpt: z.string(),
});
export type NodeComplaint = z.infer<typeof nodeComplaint>;
/** What a joined node's own log said was wrong at the moment of capture. */
export const NODE_COMPLAINT = defineFact({ type: 'host.node-complaint', schema: nodeComplaint });

const unitState = z.object({
  node: z.string(),
  /** Without `.service`. */
  unit: z.string(),
  /** systemd's LoadState, ActiveState, SubState, UnitFileState and Result. */
  load: z.string(),
  active: z.string(),
  sub: z.string(),
  atBoot: optionalText,
  result: optionalText,
  restarts: optionalNumber,
});
export type UnitState = z.infer<typeof unitState>;
export const UNIT_STATE = defineFact({ type: 'host.unit-state', schema: unitState });

/** In milliseconds. */
export const HOST_CLOCK = defineFact({
  type: 'host.clock',
  schema: z.object({
    node: z.string(),
    aheadOfReader: z.number(),
    /** Of the `now` of the cluster, where the machine was read as a part of one. */
    aheadOfCluster: optionalNumber,
  }),
});

const joinTarget = z.object({
  /** Absent where the input holds only one machine. */
  node: optionalText,
  /** `planned` is the server that the user named. */
  client: z.enum(['kubelet', 'kubeadm', 'k3s', 'rke2', 'rancher-system-agent', 'planned']),
  host: z.string(),
  port: z.number(),
  serverName: optionalText,
  /** A port that the server needs beside the one that was named. */
  isSecondPort: optionalFlag,
  /** PEM. */
  ca: optionalText,
  alsoTrustsSystem: optionalFlag,
  /** The public part of a `K10` token. */
  caHash: optionalText,
  /** The public part of a bootstrap token. */
  tokenId: optionalText,
  /** The proxy through which the client's environment sends it there. */
  proxy: z.optional(z.object({ host: z.string(), source: z.string() })),
});
export type JoinTarget = z.infer<typeof joinTarget>;
/** A server that a program on the machine is set up to call. */
export const JOIN_TARGET = defineFact({ type: 'host.join-target', schema: joinTarget });

const serverContact = z.object({
  node: optionalText,
  host: z.string(),
  port: z.number(),
  isProxied: z.boolean(),
  /** PEM, as sent. Empty after a failure. */
  chain: texts,
  failure: z.optional(z.object({ kind: z.string(), message: z.string() })),
  /** The root in the machine's store to which the chain leads. */
  systemRoot: optionalText,
  /** Milliseconds by which the server's clock is ahead of the machine's. */
  clockAhead: optionalNumber,
});
export type ServerContact = z.infer<typeof serverContact>;
/** A handshake from the machine, without credentials. */
export const SERVER_CONTACT = defineFact({ type: 'host.server-contact', schema: serverContact });

const syncLatency = z.object({
  path: z.string(),
  writes: z.number(),
  /** In milliseconds. */
  median: z.number(),
  p99: z.number(),
  isRotational: optionalFlag,
});
export const SYNC_LATENCY = defineFact({ type: 'host.sync-latency', schema: syncLatency });

/** A configuration file, redacted, for the person who reads a collected snapshot. */
export const HOST_SETTINGS = defineFact({
  type: 'host.settings',
  schema: z.record(z.string(), z.unknown()),
});

/** Whether the lines of this unit or syslog tag include a kubelet's. */
export function runsKubelet(program = ''): boolean {
  return /^(?:kubelet|k3s|rke2)/.test(program);
}
