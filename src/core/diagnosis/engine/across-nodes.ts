import { JOIN_TARGET, NODE_COMPLAINT, NODE_SETUP } from '../../snapshot/facts/host.js';
import { API_SERVER_FAILURE } from '../../snapshot/facts/probes.js';
import { oncePer } from '../../support/once-per.js';
import type { ClusterIndex } from '../cluster-index.js';
import { shortName } from '../health/machines.js';
import type { Symptom } from './symptom.js';

/** What is known from the machines that were read from within. */
const machinesIn = oncePer((cluster: ClusterIndex) => ({
  roles: new Map(cluster.facts(NODE_SETUP).map(({ data }) => [shortName(data.name), data.role])),
  servers: new Set(cluster.facts(JOIN_TARGET).map(({ data }) => data.host)),
  complaintsOfContact: new Set(
    cluster
      .facts(NODE_COMPLAINT)
      .flatMap(({ source, data }) => (data.about === 'contact' ? source : [])),
  ),
  isApiDown: cluster
    .facts(API_SERVER_FAILURE)
    .some(({ data }) => ['unreachable', 'timeout'].includes(data.failure.kind)),
}));

function roleOf({ cluster, scope }: Symptom) {
  return machinesIn(cluster).roles.get(shortName(scope.node));
}

/** A worker's fault is never why unstick itself cannot reach a server. */
export function isBeyondWorker(root: Symptom, { subject, scope, signals }: Symptom): boolean {
  const isOwnCall = subject.kind === 'Endpoint' && !scope.node && !signals?.length;
  return isOwnCall && roleOf(root) === 'agent';
}

/** While the API server is down, the fault of a control-plane node is why others cannot call it. */
export function cutsOff(root: Symptom, { cluster, scope, evidence }: Symptom): boolean {
  const { isApiDown, servers, complaintsOfContact } = machinesIn(cluster);
  if (!isApiDown || roleOf(root) !== 'server') return false;
  return servers.has(scope.endpoint ?? '') || complaintsOfContact.has(evidence[0]?.source ?? '');
}
