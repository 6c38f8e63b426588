/** The cluster's DNS, where no pod fails because there is none to fail. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { WORKLOADS } from '../../core/diagnosis/health/objects/workloads.js';
import { likely, proven, type Observation } from '../../core/diagnosis/observation.js';
import { textAt } from '../../core/snapshot/fields.js';
import {
  DAEMON_SET,
  DEPLOYMENT,
  NODE,
  POD,
  SERVICE,
  STATEFUL_SET,
} from '../../core/snapshot/kinds.js';
import { createdAt, isReady, kindAndName } from '../../core/snapshot/objects.js';
import { replicasOf } from '../../core/snapshot/objects/replicas.js';
import { step } from '../../core/support/steps.js';
import { hasSelector, podsSelectedBy, workloadsBehind } from '../admission/backends/service.js';
import { aboutObject } from '../shared/observations.js';
import { commandOn } from '../shared/workloads/workloads.js';

const CAUSE = 'network/cluster-dns-absent';
const DNS = { name: 'kube-dns', namespace: 'kube-system' };

const UNLESS_CLOUD_DNS = '. That is no fault if this cluster uses Cloud DNS';

/** GKE can answer from Cloud DNS, which no object shows. */
function isOnGke(cluster: ClusterView): boolean {
  return cluster
    .objects(NODE)
    .some(({ body }) => textAt(body, 'status.nodeInfo.kubeletVersion')?.includes('-gke'));
}

function* scaledToZero(cluster: ClusterView): Iterable<Observation> {
  if (
    !cluster
      .objects(DEPLOYMENT)
      .some((one) => /dns/.test(one.name) && replicasOf(one)?.wanted === 0)
  )
    return;
  for (const sign of WORKLOADS.run(cluster)) {
    if (sign.type !== 'trouble' || !sign.object || replicasOf(sign.object)?.wanted !== 0) continue;
    const { symptom, subject, evidence, object } = sign;
    const fix = [step('Start it again', commandOn(object, 'scale', '--replicas=2'))];
    yield {
      symptom,
      subject,
      evidence,
      suspect: isOnGke(cluster)
        ? likely(CAUSE, symptom + UNLESS_CLOUD_DNS, { fix })
        : proven(CAUSE, symptom, { fix }),
      isContained: true,
    };
  }
}

function* withoutServers(cluster: ClusterView): Iterable<Observation> {
  const service = cluster.object(SERVICE, DNS.name, DNS.namespace);
  const isSeen = [POD, DEPLOYMENT, DAEMON_SET].every((kind) => cluster.hasAll(kind, DNS.namespace));
  if (
    !service ||
    service.partial ||
    !isSeen ||
    !hasSelector(service) ||
    cluster.isYoung(createdAt(service))
  )
    return;
  if (podsSelectedBy(service, cluster).length + workloadsBehind(DNS, cluster).length > 0) return;
  const unselected = cluster
    .objects(POD)
    .find((pod) => /^(?:coredns|kube-dns)-/.test(pod.name) && isReady(pod));
  const summary = unselected
    ? `The selector of ${kindAndName(service)} does not fit the DNS pods, such as ${unselected.name}`
    : `${kindAndName(service)} has nothing behind it: the cluster's DNS server was deleted`;
  yield {
    symptom: "The cluster's DNS address leads to no pod",
    ...aboutObject(service, 'selects no pod and no workload'),
    suspect: likely(CAUSE, summary),
    isContained: true,
  };
}

const absentDns: Check = {
  id: 'network.absent-dns',
  reads: { kinds: [...(WORKLOADS.reads.kinds ?? []), SERVICE, STATEFUL_SET] },
  run: (cluster) => [...scaledToZero(cluster), ...withoutServers(cluster)],
};

export default { checks: [absentDns] };
