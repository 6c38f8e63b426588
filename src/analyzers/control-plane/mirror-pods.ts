/** The static pods of each control-plane node, as the cluster shows them. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { restartsOf } from '../../core/diagnosis/health/objects/pod-state.js';
import {
  likely,
  nodeSubject,
  objectEvidence,
  objectSubject,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { PART_ON_NODE, PARTS, type Part } from '../../core/snapshot/facts/control-plane.js';
import { NODE, POD } from '../../core/snapshot/kinds.js';
import {
  conditionOf,
  createdAt,
  isBeingDeleted,
  isReady,
  labelOf,
  type KubeObject,
} from '../../core/snapshot/objects.js';
import { nodeOfPod, podStatus } from '../../core/snapshot/objects/pods.js';
import { counted } from '../../core/support/wording.js';
import { MINUTE } from '../../core/support/time.js';
import { LEADER_KINDS, leaderOutages } from './leaders.js';
import { observeOutage } from './outage.js';
import { crashSymptomOf, isOn, lastWordsOf, NAMES, staticPodsOf } from './parts.js';

const ETCD_ROLE = 'node-role.kubernetes.io/etcd';
/** An upgrade or a restart of the API server ends each of the others once or twice. */
const CRASH_LOOP = 3;

function effectOf(part: Part, pods: KubeObject[]): string | undefined {
  const well = pods.filter(isReady).length;
  if (pods.length < 2 || well === 0) return undefined;
  if (part !== 'etcd') return `It runs on ${counted(well, 'other node')}`;
  const isLastMajority = well === Math.floor(pods.length / 2) + 1;
  const risk = isLastMajority ? ': the quorum holds, and is lost if one more stops' : '';
  return `${well} of ${pods.length} members run${risk}`;
}

function isFailing(pod: KubeObject, cluster: ClusterView): boolean {
  if (isReady(pod) || isBeingDeleted(pod) || !/BackOff|Err/.test(podStatus(pod))) return false;
  const since = conditionOf(pod, 'Ready')?.since ?? cluster.now;
  return restartsOf(pod) >= CRASH_LOOP && cluster.now - since > MINUTE;
}

function crashing(part: Part, cluster: ClusterView): Observation[] {
  const pods = staticPodsOf(part, cluster);
  return pods.flatMap((pod): Observation[] => {
    const node = cluster.object(NODE, nodeOfPod(pod) ?? '');
    if (!node || !isReady(node) || !isFailing(pod, cluster)) return [];
    const lastWords = lastWordsOf(part, node.name, cluster);
    const claim = `is in ${podStatus(pod)}, after ${counted(restartsOf(pod), 'restart')}`;
    const seen = { subject: objectSubject(pod), evidence: [objectEvidence(pod, claim)], lastWords };
    const outage = {
      part,
      nodes: [node.name],
      state: 'keeps exiting',
      effect: effectOf(part, pods),
    };
    const shows = lastWords ? undefined : crashSymptomOf(part);
    return [{ ...observeOutage({ ...outage, ...seen }, cluster), shows }];
  });
}

/** Beside an API server run the two controllers, and etcd unless it has machines of its own. */
function isExpected(part: Part, node: KubeObject, cluster: ClusterView): boolean {
  const has = (each: Part) =>
    staticPodsOf(each, cluster).some((pod) => nodeOfPod(pod) === node.name);
  const isInUse = staticPodsOf(part, cluster).length > 0;
  const isServer = PARTS.filter((each) => each !== 'etcd' && has(each)).length > 0;
  if (has(part)) return false;
  if (part !== 'etcd') {
    return isServer && (isInUse || leaderOutages(cluster).some((outage) => outage.part === part));
  }
  const hasRoles = cluster.objects(NODE).some((each) => labelOf(each, ETCD_ROLE) !== undefined);
  return isInUse && (hasRoles ? labelOf(node, ETCD_ROLE) === 'true' : isServer);
}

function missing(part: Part, node: KubeObject, cluster: ClusterView): Observation {
  const state = 'has no pod';
  const evidence = [objectEvidence(node, `is Ready, and has static pods but none of ${part}`)];
  const outage = { part, nodes: [node.name], subject: nodeSubject(node.name), state, evidence };
  const effect = effectOf(part, staticPodsOf(part, cluster));
  const summary = `${node.name} no longer runs ${NAMES[part]}: its static pod manifest is missing or cannot be parsed`;
  return {
    ...observeOutage({ ...outage, effect }, cluster),
    suspect: likely('control-plane/static-pod-missing', summary),
  };
}

function* absent(cluster: ClusterView): Iterable<Observation> {
  if (!cluster.hasAll(POD, 'kube-system')) return;
  const pods = PARTS.flatMap((part) => staticPodsOf(part, cluster));
  // Operators elsewhere take a static pod away for minutes, to install its next revision.
  if (pods.some(({ namespace }) => namespace !== 'kube-system')) return;
  for (const name of new Set(pods.map(nodeOfPod))) {
    const node = cluster.object(NODE, name ?? '');
    if (!node || !isReady(node) || cluster.isYoung(createdAt(node))) continue;
    const wasRead = cluster.facts(PART_ON_NODE).some(({ data }) => isOn(data.node, name));
    // An upgrade replaces them one after the other.
    const isChanging = pods.some(
      (pod) => nodeOfPod(pod) === name && cluster.now - (createdAt(pod) ?? 0) < MINUTE,
    );
    if (wasRead || isChanging) continue;
    for (const part of PARTS)
      if (isExpected(part, node, cluster)) yield missing(part, node, cluster);
  }
}

const MIRROR_POD_CHECK: Check = {
  id: 'control-plane.mirror-pods',
  reads: { kinds: LEADER_KINDS, facts: [PART_ON_NODE] },
  *run(cluster) {
    // A paste has no logs to say why, so the usual causes of a crash lead there.
    if (cluster.input === 'paste') return;
    yield* PARTS.flatMap((part) => crashing(part, cluster));
    yield* absent(cluster);
  },
};

export default { checks: [MIRROR_POD_CHECK] };
