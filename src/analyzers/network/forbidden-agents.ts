/** CoreDNS, kube-proxy or a network plugin whose own account may no longer read what it serves. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  likely,
  objectSubject,
  objectEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { POD } from '../../core/snapshot/kinds.js';
import { isBeingDeleted, isReady } from '../../core/snapshot/objects.js';
import { essentialRoleOf } from '../../core/snapshot/objects/essentials.js';
import { isCrashing } from '../../core/snapshot/objects/pods.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { step } from '../../core/support/steps.js';
import { shellWord } from '../../core/support/wording.js';
import { withMessages } from '../shared/consequences.js';
import { isBeingApplied } from '../shared/workloads/workloads.js';

/** As kubeadm makes them. K3s names CoreDNS's alike. */
const BINDINGS = new Map([
  ['kube-system:coredns', { binding: 'system:coredns', role: 'system:coredns' }],
  ['kube-system:kube-proxy', { binding: 'kubeadm:node-proxier', role: 'system:node-proxier' }],
]);
const FROM_ITS_SOURCE =
  'Apply its manifests or chart again, with the ClusterRole and the ClusterRoleBinding. It then recovers within a minute.';

function stepsFor(account: string): string[] {
  const known = BINDINGS.get(account);
  if (!known) return [FROM_ITS_SOURCE];
  const create = `kubectl create clusterrolebinding ${known.binding} --clusterrole=${known.role} --serviceaccount=${account}`;
  return [
    step('If the binding is gone, make it again', create),
    `If it exists, it or its role was changed. ${FROM_ITS_SOURCE}`,
  ];
}

function judge(signal: Signal, cluster: ClusterView): Observation[] {
  const { origin, values, first, last } = signal;
  const { account = '', verb, resource = '' } = values;
  const pod = cluster.object(POD, origin.pod ?? '', origin.namespace);
  const role = pod && essentialRoleOf(pod);
  if (!pod || !role || isBeingDeleted(pod)) return [];
  // An API server that has just started refuses everyone for some seconds.
  const goesOn = cluster.isYoung(last.time ?? cluster.now) && !isBeingApplied(first.time, cluster);
  const isRepeated = (last.time ?? Infinity) - (first.time ?? 0) > 20_000;
  if (isReady(pod) || !(isCrashing(pod) || (goesOn && isRepeated))) return [];
  const summary = `RBAC does not let the ServiceAccount ${account.replace(':', '/')} ${verb} ${resource}: its ClusterRole or ClusterRoleBinding was deleted or changed`;
  const confirm = [
    step(
      '"no" confirms it',
      `kubectl auth can-i ${verb} ${shellWord(resource)} --all-namespaces --as=system:serviceaccount:${account}`,
    ),
  ];
  const fault: Observation = {
    subject: objectSubject(pod),
    evidence: [objectEvidence(pod, `is not ready, and is forbidden to ${verb} ${resource}`)],
    symptom: `${role} may not read what it needs`,
    suspect: likely('admission/system-role-removed', summary, { fix: stepsFor(account), confirm }),
  };
  return withMessages(fault, [signal]);
}

const forbiddenAgents: Check = {
  id: 'network.forbidden-agents',
  reads: { kinds: [POD] },
  run: (cluster) =>
    cluster.sightings('account-forbidden').flatMap((signal) => judge(signal, cluster)),
};

export default { checks: [forbiddenAgents] };
