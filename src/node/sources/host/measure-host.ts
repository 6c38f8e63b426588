import { measureSyncLatency, type SyncTimes } from '../../probes/host/sync-latency.js';
import type { Vocabulary } from '../../../core/signals/vocabulary.js';
import {
  JOIN_TARGET,
  SYNC_LATENCY,
  type JoinTarget,
  type NodeRole,
  type NodeSetup,
} from '../../../core/snapshot/facts/host.js';
import type { ClusterSnapshot } from '../../../core/snapshot/snapshot.js';
import { failureReason, isPermissionError } from '../../../core/support/errors.js';
import type { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import type { Access } from './access/access.js';
import { contactServer } from './contact.js';
import { openHost, type Host } from './host.js';
import { isRotational, nearestFolder } from './machine.js';
import { recordHost, snapshotOf, type HostOptions } from './read-host.js';
import { routed } from './setup/installation.js';

export interface MeasureOptions extends Pick<HostOptions, 'root'> {
  /** The defaults of these three come from what is installed. */
  distribution?: NodeSetup['distribution'];
  role?: NodeRole;
  dataDir?: string;
  /** Stands in for the timed writes. */
  measure?: (folder: string) => Promise<SyncTimes>;
}

type NamedServer = Pick<JoinTarget, 'host' | 'port' | 'ca'> & { timeout?: number };

const RKE2_PORTS = { supervisor: 9345, api: 6443 };

async function measureDisk(
  { files, installation, setup }: Host,
  options: MeasureOptions,
  cluster: ClusterRecorder,
) {
  const usual = setup.distribution === 'kubeadm' ? '/var/lib/etcd' : '/var/lib/rancher';
  const isInstalled = installation?.distribution === setup.distribution;
  const folder = options.dataDir ?? (isInstalled ? installation?.dataFolder : undefined) ?? usual;
  const path = await files.settled(() => nearestFolder(files, folder));
  const location = files.access.locate?.(path);
  if (location === undefined) {
    const reason = 'the test writes a file, and nothing is written over ssh';
    const remedy = 'To time the disk, run unstick preflight --host on the machine itself.';
    return cluster.addGap({ what: `disk latency in ${path}`, reason, remedy });
  }
  try {
    const times = await (options.measure ?? measureSyncLatency)(location);
    cluster.addFact(SYNC_LATENCY, `fdatasync in ${path}`, {
      path,
      ...times,
      isRotational: await files.settled(() => isRotational(files, path)),
    });
  } catch (error) {
    const remedy = isPermissionError(error)
      ? 'Run it with sudo.'
      : "Name a folder on etcd's disk with --data-dir.";
    cluster.addGap({ what: `disk latency in ${path}`, reason: failureReason(error), remedy });
  }
}

/** Records what this machine sees of the server that the user named. */
async function contactNamedServer(
  host: Host,
  { timeout, ...server }: NamedServer,
  cluster: ClusterRecorder,
): Promise<void> {
  const needsApiPort = host.setup.distribution === 'rke2' && server.port === RKE2_PORTS.supervisor;
  const environment = Object.fromEntries(
    Object.entries(host.files.access.environment).map(([name, value = '']) => [name, value]),
  );
  const contacts = [server.port, ...(needsApiPort ? [RKE2_PORTS.api] : [])].map((port) => {
    const data = {
      ...server,
      port,
      isSecondPort: port !== server.port,
      client: 'planned',
      alsoTrustsSystem: !server.ca,
    } as const;
    const target = routed('--server', data, { environment, sources: {} });
    cluster.addFact(JOIN_TARGET, target.source, target.data);
    return contactServer(host, target, cluster, timeout);
  });
  await Promise.all(contacts);
}

/** Measures a machine that is about to become a node. Only `server` is dialled. */
export async function measureHost(
  access: Access,
  options: MeasureOptions,
  server: NamedServer | undefined,
  vocabulary: Vocabulary,
): Promise<ClusterSnapshot> {
  const host = await openHost(access);
  const { setup } = host;
  setup.distribution = options.distribution ?? setup.distribution;
  setup.role = options.role ?? setup.role;
  const cluster = recordHost(host, 'plan', vocabulary);
  if (server) await contactNamedServer(host, server, cluster);
  else
    cluster.addGap({
      what: 'clock, DNS, ports and trust',
      reason: 'no server was named',
      remedy: 'Add --server URL.',
    });
  if (setup.role !== 'agent' || options.dataDir) await measureDisk(host, options, cluster);
  return snapshotOf(host, cluster);
}
