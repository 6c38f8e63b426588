/** kube-proxy's pod is there, and makes no rules. */

import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { failingSince, restartsOf } from '../../../core/diagnosis/health/objects/pod-state.js';
import { claimOf, kubectl, nameWord } from '../../../core/diagnosis/health/objects/trouble.js';
import { likely, objectSubject, type Observation } from '../../../core/diagnosis/observation.js';
import type { Planner } from '../../../core/diagnosis/planner.js';
import { LEASE, NODE, POD } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  isBeingDeleted,
  isReady,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { essentialRoleOf } from '../../../core/snapshot/objects/essentials.js';
import { nodeOfPod, podStatus } from '../../../core/snapshot/objects/pods.js';
import { step } from '../../../core/support/steps.js';
import { MINUTE } from '../../../core/support/time.js';
import { logsOf } from '../../probing/logs.js';
import { dueTo, withMessages } from '../../shared/consequences.js';
import { FAILED_CALL } from '../../shared/failed-call/failed-call.js';
import { isBeingApplied } from '../../shared/workloads/workloads.js';
import { isProxy } from './absent-proxy.js';

const CAUSE = 'network/service-proxy-down';
const MOST_LOGS = 3;
const RESTART = step(
  'Then restart it',
  'kubectl -n kube-system rollout restart daemonset/kube-proxy',
);

function runningProxies(cluster: ClusterView): KubeObject[] {
  const isOnLiveNode = (pod: KubeObject) => {
    const node = cluster.object(NODE, nodeOfPod(pod) ?? '');
    return node !== undefined && conditionOf(node, 'Ready')?.status !== 'Unknown';
  };
  return cluster
    .objects(POD)
    .filter((pod) => isProxy(pod) && !isBeingDeleted(pod) && isOnLiveNode(pod));
}

function crashing(pod: KubeObject, cluster: ClusterView): Observation[] {
  const exits = /^(?:CrashLoopBackOff|Error)$/.test(podStatus(pod)) && restartsOf(pod) > 1;
  if (!exits || isBeingApplied(failingSince(pod, cluster.now), cluster)) return [];
  const logs = kubectl(pod, `logs ${nameWord(pod)} --tail=20`);
  const fix = [
    step('Its last lines say what it refuses', logs),
    'Correct that in its settings. With kubeadm they are in the ConfigMap kube-system/kube-proxy.',
    RESTART,
  ];
  return [
    {
      symptom: `Pod ${pod.name} keeps crashing`,
      subject: objectSubject(pod),
      evidence: [claimOf(pod, `has restarted ${restartsOf(pod)} times`)],
      scope: { node: nodeOfPod(pod) },
      suspect: likely(
        CAUSE,
        `kube-proxy keeps exiting on ${nodeOfPod(pod)}, so Service addresses are not kept up there`,
        { fix },
      ),
      ...dueTo([objectSubject(pod)]),
    },
  ];
}

/** Its readiness says nothing of this. Others must reach the API server, or the fault is not its own. */
function cutOff(pod: KubeObject, cluster: ClusterView): Observation[] {
  const calls = cluster.currentSignals(FAILED_CALL);
  // Its events and status hold the kubelet's calls, such as the pull of its image.
  const own = calls.filter(
    ({ origin, last }) => origin.pod === pod.name && last.line !== undefined,
  );
  const call = own.find(
    ({ first, last }) =>
      cluster.now - (last.time ?? 0) < MINUTE && !isBeingApplied(first.time, cluster),
  );
  const isRestarting = cluster
    .objects(POD)
    .filter(({ name }) => /^(?:kube-apiserver|etcd)-/.test(name))
    .some((one) => !isReady(one) || cluster.isYoung(conditionOf(one, 'Ready')?.since));
  const { host, port } = call?.values ?? {};
  const isShared = calls.some(
    ({ origin, values }) =>
      !origin.pod?.startsWith('kube-proxy') && values.host === host && values.port === port,
  );
  if (!call || !host || isRestarting || isShared) return [];
  const server = [host, port].filter(Boolean).join(':');
  const summary = `kube-proxy on ${nodeOfPod(pod)} cannot call the API server at ${server}, although the kubelet there reaches it: the server in its kubeconfig is wrong`;
  const fix = [
    step(
      "Set server, under kubeconfig.conf, to the one in the kubelet's kubeconfig",
      'kubectl -n kube-system edit configmap kube-proxy',
    ),
    RESTART,
  ];
  const fault: Observation = {
    symptom: 'kube-proxy learns of no Service',
    subject: objectSubject(pod),
    evidence: [claimOf(pod, `keeps failing to call ${server}`)],
    scope: { node: nodeOfPod(pod) },
    suspect: likely(CAUSE, summary, { fix }),
  };
  return withMessages(fault, own);
}

const failingProxy: Check = {
  id: 'network.failing-proxy',
  reads: { kinds: [POD, NODE, LEASE], signals: [FAILED_CALL] },
  run(cluster) {
    const writers = new Set(cluster.signals(FAILED_CALL).map(({ origin }) => origin.pod));
    return runningProxies(cluster).flatMap((pod) => [
      ...crashing(pod, cluster),
      ...(writers.has(pod.name) ? cutOff(pod, cluster) : []),
    ]);
  },
};

/** Only where a pod that depends on it is failing. */
const proxyLogs: Planner = {
  id: 'network.failing-proxy',
  reads: { kinds: [POD, NODE] },
  plan(cluster) {
    const failing = cluster.objects(POD).filter((pod) => !isReady(pod) && essentialRoleOf(pod));
    const nodes = new Set(failing.map(nodeOfPod));
    return runningProxies(cluster)
      .filter((pod) => nodes.has(nodeOfPod(pod)))
      .slice(0, MOST_LOGS)
      .flatMap((pod) => logsOf(pod, cluster, () => true));
  },
};

export default { checks: [failingProxy], planners: [proxyLogs] };
