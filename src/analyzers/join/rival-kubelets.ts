/** To the cluster, a second machine under a node's name looks like a reboot that did not happen. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  likely,
  nodeSubject,
  objectEvidence,
  signalEvidence,
} from '../../core/diagnosis/observation.js';
import { podsByNode } from '../../core/diagnosis/pod-groups.js';
import type { Evidence } from '../../core/diagnosis/report.js';
import { listAt, textAt, timeAt } from '../../core/snapshot/fields.js';
import { EVENT, NODE, POD } from '../../core/snapshot/kinds.js';
import {
  controllerReference,
  isBeingDeleted,
  isReady,
  type KubeObject,
} from '../../core/snapshot/objects.js';
import { toEvent, type KubeEvent } from '../../core/snapshot/objects/events.js';
import { heartbeatsOf } from '../../core/snapshot/objects/nodes.js';
import { groupBy } from '../../core/support/collections.js';
import { step } from '../../core/support/steps.js';
import { formatTime, MINUTE, SECOND } from '../../core/support/time.js';

/** Rivals correct the Node every ten seconds. Alone, a kubelet writes it every five minutes. */
const REWRITTEN_WITHIN = 25 * SECOND;
/** After a real reboot, the pods' status is up to date by then. */
const CAUGHT_UP_AFTER = MINUTE;
const CONFLICTS_OF_A_RIVAL = 5;

const FIX = [
  'Find the two machines: the address of the Node changes between theirs. Keep the one that was there first.',
  step(
    'kubeadm: on the copy only. This erases its credentials, and on a control plane node its CA keys, perhaps the last copy. The skipped phase would remove the etcd member of the first machine',
    'sudo kubeadm reset --force --skip-phases=remove-etcd-member',
  ),
  step(
    'Give the copy a name of its own, and join it again',
    'sudo hostnamectl set-hostname <new-name>',
  ),
];

/** After a real reboot the earlier boot id never comes back. Newer kubelets tell of it only once. */
function alternate({ message, first = 0, last = 0 }: KubeEvent, other: KubeEvent): boolean {
  const otherFirst = other.first ?? Infinity;
  return message !== other.message && first < otherFirst && otherFirst < last;
}

/** No container outlives a reboot. Static pods may have been started by an earlier try of the kubelet. */
function survivor(
  node: KubeObject,
  kubeletStart: number,
  cluster: ClusterView,
): Evidence | undefined {
  for (const pod of podsByNode(cluster).get(node.name) ?? []) {
    if (!isReady(pod) || isBeingDeleted(pod) || controllerReference(pod.body)?.kind === NODE.kind)
      continue;
    const since = listAt(pod.body, 'status.containerStatuses')
      .map((status) => timeAt(status, 'state.running.startedAt') ?? Infinity)
      .find((time) => time < kubeletStart);
    if (since) return objectEvidence(pod, `has run since ${formatTime(since)}, before that reboot`);
  }
  return undefined;
}

/** The kubelet's own word, where its log is at hand. Alone, a slow etcd could explain it too. */
function contestedLease({ name }: KubeObject, cluster: ClusterView): Evidence | undefined {
  const conflict = cluster
    .currentSightings('kubeadm-node-lease-contested')
    .find(({ values, count }) => values.node === name && count >= CONFLICTS_OF_A_RIVAL);
  return conflict && signalEvidence(conflict);
}

function rivalry(node: KubeObject, events: KubeEvent[], cluster: ClusterView): Evidence[] {
  const reboots = events.filter(({ reason }) => reason === 'Rebooted');
  const [latest] = reboots.toSorted((a, b) => (b.first ?? 0) - (a.first ?? 0));
  if (!latest?.first) return [];
  const rebootedAt = latest.first;
  const told = reboots.map(({ source, message }) => ({ source, excerpt: message }));
  const isRewritten = cluster.now - Math.max(0, ...heartbeatsOf(node)) < REWRITTEN_WITHIN;
  if (isRewritten && reboots.some((one) => reboots.some((other) => alternate(one, other))))
    return told;
  const conflict = isRewritten && contestedLease(node, cluster);
  if (conflict) return [conflict, ...told];

  // Once the copy is gone, the Node has the first machine's boot id again, and is left alone.
  const isNewcomers = latest.message.endsWith(` ${textAt(node.body, 'status.nodeInfo.bootID')}`);
  if (!(isNewcomers || isRewritten) || cluster.now - rebootedAt < CAUGHT_UP_AFTER) return [];
  const start = events.find(
    ({ reason, from, first = 0 }) =>
      reason === 'Starting' &&
      from === 'kubelet' &&
      first <= rebootedAt &&
      rebootedAt - first < MINUTE,
  );
  const witness = start?.first && isReady(node) && survivor(node, start.first, cluster);
  return witness ? [witness, ...told] : [];
}

const RIVAL_KUBELETS: Check = {
  id: 'join.rival-kubelets',
  reads: { kinds: [EVENT, NODE, POD] },
  *run(cluster) {
    const events = cluster
      .objects(EVENT)
      .filter(({ body }) => body.reason === 'Rebooted' || body.reason === 'Starting')
      .map(toEvent);
    for (const [name = '', own] of groupBy(events, ({ about }) => about.name)) {
      const node = cluster.object(NODE, name);
      const evidence = node ? rivalry(node, own, cluster) : [];
      if (evidence.length === 0) continue;
      const summary = `Two machines run a kubelet as ${name}: the Node has had a second boot id, while the first machine runs on`;
      yield {
        symptom: `Node ${name} is reported from two boots at once`,
        subject: nodeSubject(name),
        evidence,
        suspect: likely('join/duplicate-node-name', summary, { fix: FIX }),
      };
    }
  },
};

export default { checks: [RIVAL_KUBELETS] };
