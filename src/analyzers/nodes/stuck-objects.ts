/** Hands the catalogue the objects that fail without a reason of their own. */

import type { Check } from '../../core/diagnosis/check.js';
import { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { API_SERVICES } from '../../core/diagnosis/health/objects/api-server.js';
import { NODES } from '../../core/diagnosis/health/objects/nodes.js';
import { restartsOf } from '../../core/diagnosis/health/objects/pod-state.js';
import { PODS } from '../../core/diagnosis/health/objects/pods.js';
import { describeStep } from '../../core/diagnosis/health/objects/trouble.js';
import { WORKLOADS } from '../../core/diagnosis/health/objects/workloads.js';
import type { HealthCheck, Trouble } from '../../core/diagnosis/health/sign.js';
import type { Observation } from '../../core/diagnosis/observation.js';
import { textAt } from '../../core/snapshot/fields.js';
import { kindKey } from '../../core/snapshot/kinds.js';
import { conditionOf, isReady, type KubeObject } from '../../core/snapshot/objects.js';
import { isNetworkAgent } from '../../core/snapshot/objects/network-agents.js';
import { isCrashing, podStatus } from '../../core/snapshot/objects/pods.js';
import type { Topic } from '../../generated/ids.js';
import { INFRASTRUCTURE } from '../../core/diagnosis/health/objects/infrastructure.js';
import { clusterNameOf, hostNameOf, phaseOf } from '../shared/cluster-api/machine-fields.js';

/** What these state as their reason is the error of something else. */
const RELAYS = /^Cluster(?:Class|Operator|Version)?$/;

/** Which of the catalogue's symptoms an object shows. Undefined leaves its trouble to itself. */
type Reader = (object: KubeObject, trouble: Trouble, cluster: ClusterView) => Sighting | undefined;

interface Sighting extends Pick<Observation<string>, 'shows' | 'upTo' | 'scope'> {
  /** Its short list is worth giving even beside the logs. */
  isTelling?: boolean;
}

function symptomOf(object: KubeObject, state: string, { catalogue }: ClusterView) {
  const { patterns, symptoms } = catalogue;
  for (const [id, { object: wanted }] of symptoms) {
    if (!wanted || (wanted.row && !object.partial)) continue;
    const fits =
      patterns.allows(wanted.kind, kindKey(object)) &&
      patterns.allows(wanted.name, object.name) &&
      patterns.allows(wanted.state, state);
    if (fits) return id;
  }
  return undefined;
}

function* stuck(
  trouble: Trouble,
  read: Reader,
  cluster: ClusterView,
): Iterable<Observation<string>> {
  const { object, symptom, subject, evidence, node, stage, component, error, strength } = trouble;
  const isStated = strength === 'reason';
  if (!object || trouble.isYoung || (isStated && !RELAYS.test(object.kind))) return;
  const sighting = read(object, trouble, cluster);
  if (!sighting) return;
  const entry = cluster.catalogue.symptoms.get(sighting.shows ?? '');
  // Outside a paste, the logs that would say more than the usual causes have been read.
  const isListed = !isStated && (cluster.input === 'paste' || sighting.isTelling || object.partial);
  yield {
    symptom,
    subject,
    evidence,
    stop: { stage, component, error, strength },
    [isListed ? 'shows' : 'follows']: sighting.shows,
    isVague: true,
    upTo: entry?.upTo ?? sighting.upTo ?? stage,
    scope: sighting.scope ?? { node },
    next: trouble.next ?? [describeStep('See what it last reported', subject)],
  };
}

function troubleCheck(id: string, health: HealthCheck, read: Reader): Check<string> {
  return {
    id,
    reads: health.reads,
    *run(cluster) {
      for (const sign of health.run(cluster)) {
        if (sign.type === 'trouble') yield* stuck(sign, read, cluster);
      }
    },
  };
}

const nodes = troubleCheck('stuck.nodes', NODES, (node, { stage }) => {
  // The cloud's own checks read the taint.
  if (stage === 'join') return undefined;
  const { status, reason, message } = conditionOf(node, 'Ready') ?? {};
  const upTo = 'network';
  if (status === 'True')
    return { upTo, shows: stage === 'network' ? 'node-without-routes' : undefined };
  if (reason === 'NodeStatusUnknown') return { upTo, shows: 'kubelet-silent' };
  return { upTo, shows: status && node.partial && !message ? 'node-not-ready' : undefined };
});

const CRASHES = new Map<string, Topic>([
  ['etcd', 'api-server-or-etcd-crashes'],
  ['kube-apiserver', 'api-server-or-etcd-crashes'],
  ['kube-scheduler', 'controller-crashes'],
  ['kube-controller-manager', 'controller-crashes'],
]);

function stateOf(pod: KubeObject): string {
  if (textAt(pod.body, 'status.reason') === 'Evicted') return 'Evicted';
  const status = podStatus(pod);
  // Between two back-offs a crashing pod shows Error, as does a Job's pod that failed once.
  if (status === 'Error' && restartsOf(pod) > 0) return 'restarting after an Error';
  return status === 'Running' ? 'NotReady' : status;
}

const pods = troubleCheck('stuck.pods', PODS, (pod, { component }, cluster) => {
  // One that is ready and still in trouble was seen between two crashes.
  const crash = isCrashing(pod) || isReady(pod) ? CRASHES.get(component) : undefined;
  if (isCrashing(pod) && isNetworkAgent(pod)) return { shows: 'network-agent-crashes' };
  return { shows: crash ?? symptomOf(pod, stateOf(pod), cluster), isTelling: !!crash };
});

const byKind: Reader = (object, _trouble, cluster) => ({ shows: symptomOf(object, '', cluster) });

function managedClusterOf(object: KubeObject): string | undefined {
  if (object.kind !== 'Cluster') return clusterNameOf(object);
  return textAt(object.body, 'spec.displayName') ?? object.name;
}

/** Clusters and machines of Cluster API, and of Rancher and OpenShift, which build on it. */
const infrastructure = troubleCheck(
  'stuck.infrastructure',
  INFRASTRUCTURE,
  (object, { node }, cluster) => ({
    shows: symptomOf(object, phaseOf(object), cluster),
    // They wait for all that happens on their nodes.
    upTo: 'add-ons',
    scope: { cluster: managedClusterOf(object), node: node ?? hostNameOf(object) },
  }),
);

export default {
  checks: [
    nodes,
    pods,
    infrastructure,
    troubleCheck('stuck.workloads', WORKLOADS, byKind),
    troubleCheck('stuck.api-services', API_SERVICES, byKind),
  ],
};
