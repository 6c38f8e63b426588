/** kube-proxy, where it is missing, leaves a node out, or does not work. */

import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { eventEvidence } from '../../../core/diagnosis/health/objects/events.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import {
  likely,
  objectEvidence,
  objectSubject,
  signalEvidence,
  type Observation,
} from '../../../core/diagnosis/observation.js';
import type { Planner } from '../../../core/diagnosis/planner.js';
import { textAt } from '../../../core/snapshot/fields.js';
import {
  CLUSTER_ROLE_BINDING,
  CONFIG_MAP,
  DAEMON_SET,
  EVENT,
  NODE,
  POD,
} from '../../../core/snapshot/kinds.js';
import {
  isBeingDeleted,
  isReady,
  kindAndName,
  labelOf,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { toEvent } from '../../../core/snapshot/objects/events.js';
import { podSpecOf } from '../../../core/snapshot/objects/network-agents.js';
import { nodeOfPod } from '../../../core/snapshot/objects/pods.js';
import { replicasOf } from '../../../core/snapshot/objects/replicas.js';
import { step } from '../../../core/support/steps.js';
import { FAILED_CALL } from '../../shared/failed-call/failed-call.js';
import { placementSteps } from '../../shared/workloads/placement-steps.js';
import { describeExclusion, exclusionOf } from '../../shared/workloads/placement.js';
import { podsOf } from '../../shared/workloads/workloads.js';
import { isWindows, marksOf, NETWORK_KINDS, pluginPodsByNode, pluginsIn } from './agents.js';

const CAUSE = 'network/service-proxy-down';
const PROXY = { name: 'kube-proxy', namespace: 'kube-system' };
/** These can do kube-proxy's work. */
const MAY_REPLACE = /cilium|calico|kube-router|ovn|antrea|\bsdn\b|loxilb/;
const BUILT_IN = /k3s|rke2|k0s/;

const REINSTALL = [
  step(
    'With kubeadm, on a control plane node: install it again, from the settings that the cluster keeps',
    "kubectl -n kube-system get configmap kubeadm-config -o 'jsonpath={.data.ClusterConfiguration}' > cluster-configuration.yaml",
    'kubectl -n kube-system get configmap kube-proxy --ignore-not-found -o \'jsonpath={"\\n---\\n"}{.data.config\\.conf}\' >> cluster-configuration.yaml',
    'sudo kubeadm init phase addon kube-proxy --config cluster-configuration.yaml',
  ),
  'Otherwise install it again from the add-on or manifest that it came from.',
];

export function isProxy({ name }: { name: string }): boolean {
  return /^(?:openshift-)?kube-proxy\b/.test(name);
}

function hasNoProxy(cluster: ClusterView): boolean {
  const isBuiltIn = (node: KubeObject) =>
    BUILT_IN.test(textAt(node.body, 'status.nodeInfo.kubeletVersion') ?? '');
  const isThere = (one: KubeObject) => isProxy(one) && !isBeingDeleted(one);
  return (
    [POD, DAEMON_SET].every(
      (kind) => cluster.hasAll(kind, PROXY.namespace) && !cluster.objects(kind).some(isThere),
    ) && !cluster.objects(NODE).some(isBuiltIn)
  );
}

function hasStaticControlPlane(cluster: ClusterView): boolean {
  return cluster.objects(POD).some((pod) => labelOf(pod, 'tier') === 'control-plane');
}

function mayBeReplaced(cluster: ClusterView): boolean {
  return cluster.objects(DAEMON_SET).some((one) => MAY_REPLACE.test(marksOf(one)));
}

function lostCalls(cluster: ClusterView) {
  return cluster
    .currentSignals(FAILED_CALL)
    .filter(({ values, count }) => values.callee === 'api-service' && count > 1)
    .filter(({ values }) =>
      ['timeout', 'no-route', 'refused', 'unreachable'].includes(values.fault),
    );
}

/** Many clusters run it as a service of the machine, so its absence alone says nothing. */
function* missing(cluster: ClusterView): Iterable<Observation> {
  if (!hasNoProxy(cluster) || mayBeReplaced(cluster)) return;
  const settings = cluster.object(CONFIG_MAP, PROXY.name, PROXY.namespace);
  const isKubeadms = hasStaticControlPlane(cluster);
  const isAgentFailing = [...pluginPodsByNode(cluster).values()]
    .flat()
    .some((pod) => !isReady(pod));
  const binding = cluster.object(CLUSTER_ROLE_BINDING, 'kubeadm:node-proxier');
  const events = cluster
    .objects(EVENT)
    .map(toEvent)
    .filter(
      ({ about: { namespace, name = '' } }) => namespace === PROXY.namespace && isProxy({ name }),
    );
  const evidence = [
    ...(settings ? [objectEvidence(settings, 'is there, and no DaemonSet uses it')] : []),
    ...(isKubeadms && binding ? [objectEvidence(binding, 'is there, and no pod uses it')] : []),
    ...events.slice(-1).map(eventEvidence),
    ...(isKubeadms ? lostCalls(cluster).slice(0, 2).map(signalEvidence) : []),
  ];
  if (evidence.length === 0 && !(isKubeadms && isAgentFailing)) return;
  const summary =
    'kube-proxy is missing: the cluster has no DaemonSet or pod of it, and no network plugin that is known to replace it';
  yield {
    symptom: 'Nothing makes the rules for Service addresses',
    subject: { kind: DAEMON_SET.kind, ...PROXY },
    evidence: [
      { source: PROXY.namespace, excerpt: 'There is no DaemonSet and no pod of kube-proxy' },
      ...evidence,
    ],
    suspect: likely(CAUSE, summary, { fix: REINSTALL }),
  };
}

function* skippedNodes(cluster: ClusterView): Iterable<Observation> {
  const proxy = cluster.object(DAEMON_SET, PROXY.name, PROXY.namespace);
  const nodes = cluster.objects(NODE).filter((node) => !isWindows(node));
  if (!proxy || proxy.partial || (replicasOf(proxy)?.wanted ?? Infinity) >= nodes.length) return;
  if (!cluster.hasAll(POD, PROXY.namespace) || mayBeReplaced(cluster)) return;
  const served = new Set(cluster.objects(POD).filter(isProxy).map(nodeOfPod));
  const isOff = podsOf(proxy, cluster).length === 0 && pluginsIn(cluster).length === 0;
  // A node without the network plugin, such as a virtual one, needs no kube-proxy either.
  for (const node of nodes.filter(({ name }) => isOff || pluginPodsByNode(cluster).has(name))) {
    const exclusion = !served.has(node.name) && exclusionOf(podSpecOf(proxy.body), node);
    if (!exclusion) continue;
    const reason = describeExclusion(exclusion);
    const summary = `kube-proxy does not run on ${node.name}: ${kindAndName(proxy)} ${reason}`;
    yield {
      symptom: `Nothing makes the rules for Service addresses on ${node.name}`,
      subject: objectSubject(node),
      evidence: [claimOf(proxy, reason)],
      suspect: likely(CAUSE, summary, { fix: placementSteps(proxy, exclusion, [node]) }),
    };
  }
}

const absentProxy: Check = {
  id: 'network.absent-proxy',
  reads: { kinds: [...NETWORK_KINDS, CONFIG_MAP, CLUSTER_ROLE_BINDING], signals: [FAILED_CALL] },
  run: (cluster) => [...missing(cluster), ...skippedNodes(cluster)],
};

/** kubeadm's ConfigMap outlives the DaemonSet, and shows that there was one. */
const leftSettings: Planner = {
  id: 'network.absent-proxy',
  reads: { kinds: [POD, DAEMON_SET, NODE, CONFIG_MAP] },
  plan: (cluster) =>
    hasNoProxy(cluster) && hasStaticControlPlane(cluster) && !mayBeReplaced(cluster)
      ? [{ type: 'object', kind: CONFIG_MAP, ...PROXY }]
      : [],
};

export default { checks: [absentProxy], planners: [leftSettings] };
