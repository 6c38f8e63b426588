import type { Vocabulary } from '../../../core/signals/vocabulary.js';
import { PART_ON_NODE } from '../../../core/snapshot/facts/control-plane.js';
import {
  HOST_CLOCK,
  HOST_SETTINGS,
  isWorking,
  JOIN_TARGET,
  MACHINE,
  NODE_SETUP,
  UNIT_STATE,
} from '../../../core/snapshot/facts/host.js';
import { redactObject } from '../../../core/snapshot/redaction.js';
import type { ClusterSnapshot, InputKind } from '../../../core/snapshot/snapshot.js';
import { readCertificateFile } from '../../../core/sources/certificate-files.js';
import { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import { timeOn, type Access } from './access/access.js';
import { contactServer } from './contact.js';
import { embeddedCertificates } from './control-plane/kubeconfigs.js';
import { readParts } from './control-plane/parts.js';
import { openHost, type Host } from './host.js';
import { HostLogs } from './logs.js';
import { recordProgramSettings } from './program-settings.js';
import { readUnits } from './units.js';

export interface HostOptions {
  /** Where the machine's files are mounted. The default is this machine. */
  root?: string;
  /** Whether to shake hands with its servers. The default is to do so only from the machine itself. */
  dial?: boolean;
  /** In milliseconds. */
  timeout?: number;
}

/** A recorder that holds the machine's measurements and settings. */
export function recordHost(host: Host, input: InputKind, vocabulary: Vocabulary): ClusterRecorder {
  const { files, processes, installation, machine, setup, targets } = host;
  const node = setup.name;
  const cluster = new ClusterRecorder(
    { id: `host ${setup.name}`, name: setup.name, input },
    vocabulary,
  );
  cluster.addFact(NODE_SETUP, setup.name, setup);
  cluster.addFact(MACHINE, setup.name, machine);
  cluster.addFact(HOST_CLOCK, 'date', { node, aheadOfReader: files.access.clockAhead });
  for (const { source, data } of targets) cluster.addFact(JOIN_TARGET, source, { ...data, node });
  for (const [path, settings] of installation?.settings ?? []) {
    cluster.addFact(HOST_SETTINGS, path, redactObject(settings));
  }
  // A disk that is only mounted is judged by the end of its logs.
  if (processes) cluster.capturedAt = timeOn(files.access);
  else
    files.noteGap({
      what: 'CPU, memory, swap, cgroups and processes',
      reason: '/proc is not mounted, or hides other users',
    });
  return cluster;
}

export function snapshotOf({ files }: Host, cluster: ClusterRecorder): ClusterSnapshot {
  for (const gap of files.gaps()) cluster.addGap(gap);
  return cluster.toSnapshot(Date.now());
}

/** Reads a machine's logs, certificates and settings. It writes nothing and sends no credential. */
export async function readHost(
  access: Access,
  options: Omit<HostOptions, 'root'>,
  vocabulary: Vocabulary,
): Promise<ClusterSnapshot> {
  const host = await openHost(access);
  const { files, installation, setup, targets } = host;
  // On a node that never joined, the logs are the complaint, just as a paste is.
  const isComplaint = setup.stage === 'joining';
  const cluster = recordHost(host, isComplaint ? 'paste' : 'bundle', vocabulary);

  const certificates = await files.settled(() => [
    ...(installation?.certificateFiles ?? []).map((path) => ({
      path,
      text: files.text(path) ?? '',
    })),
    ...(installation?.distribution === 'kubeadm' ? embeddedCertificates(files) : []),
  ]);
  for (const { path, text } of certificates)
    readCertificateFile(text, { path, node: setup.name }, cluster);
  await recordProgramSettings(host, cluster);
  if (setup.stage !== 'no-node') {
    for (const state of await readUnits(files))
      cluster.addFact(UNIT_STATE, `systemctl status ${state.unit}`, { ...state, node: setup.name });
    const parts = await readParts(host);
    for (const { source, data } of parts) cluster.addFact(PART_ON_NODE, source, data);
    const services = parts.flatMap(({ data }) => (data.manifest === 'service' ? data.part : []));
    const logs = new HostLogs(files, cluster, setup.name, isComplaint ? 'paste' : 'log');
    await logs.read(installation?.logFiles ?? [], isWorking(setup), services);
    if (setup.stage === 'joined' && cluster.capturedAt) logs.recordComplaints(cluster.capturedAt);
  }
  if (options.dial ?? !access.mountedAt) {
    for (const target of targets) await contactServer(host, target, cluster, options.timeout);
  } else if (targets.length > 0) {
    const remedy = 'To check them, run it on the machine itself with --host.';
    cluster.addGap({ what: "the node's servers", reason: '--host-root dials nothing', remedy });
  }
  return snapshotOf(host, cluster);
}
