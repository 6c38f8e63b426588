import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { objectEvidence, signalEvidence } from '../../../core/diagnosis/observation.js';
import type { Evidence } from '../../../core/diagnosis/report.js';
import { NODE, POD } from '../../../core/snapshot/kinds.js';
import { conditionOf, labelOf, qualifiedName } from '../../../core/snapshot/objects.js';
import { oncePer } from '../../../core/support/once-per.js';
import { HOUR } from '../../../core/support/time.js';
import { OPENSHIFT_MACHINE } from '../../shared/cluster-api/kinds.js';
import { nodeNameOf } from '../../shared/cluster-api/machine-fields.js';
import { managersWithout } from '../../join/controllers.js';
import { decodeRequest, nodeNamedBy } from './classify.js';
import type { RequestSeries } from './series.js';

export const APPROVER_KINDS = [NODE, POD, OPENSHIFT_MACHINE];

export interface Obstacle {
  /** Goes on from "…, and". */
  reason: string;
  evidence?: Evidence[];
  /** Replaces the catalogue's, where approving by hand would not end the fault. */
  fix?: string[];
}

/** OpenShift's approver stops when the last hour's unapproved requests pass the machines by this. */
const PENDING_ALLOWANCE = 100;
const APPROVER_POD = /(?:csr|cert|machine)-approver|rubber-stamp/;
const CAPPED = 'the machine approver ignores them all, as too many were filed in the last hour';

const isOpenShift = oncePer((cluster: ClusterView): boolean => {
  return (
    cluster.objects(OPENSHIFT_MACHINE).length > 0 ||
    cluster.objects(POD).some(({ namespace }) => namespace?.startsWith('openshift-')) ||
    cluster.objects(NODE).some((node) => labelOf(node, 'node.openshift.io/os_id'))
  );
});

const approverPods = oncePer((cluster: ClusterView) =>
  cluster.objects(POD).filter(({ name }) => APPROVER_POD.test(name)),
);

function stoppedApprover(cluster: ClusterView): Obstacle | undefined {
  const pods = approverPods(cluster);
  const [first] = pods;
  if (!first || pods.some((pod) => conditionOf(pod, 'Ready')?.status !== 'False')) return undefined;
  return { reason: `the approver ${qualifiedName(first)} is not running` };
}

function cap(cluster: ClusterView, all: RequestSeries[]): Obstacle | undefined {
  const [logged] = cluster.currentSightings('approver-capped');
  if (logged) return { reason: CAPPED, evidence: [signalEvidence(logged)] };
  if (!cluster.hasAll(NODE) || !isOpenShift(cluster)) return undefined;
  const recent = all
    .flatMap(({ unanswered }) => unanswered)
    .filter(({ state, filedAt = 0 }) => state !== 'approved' && filedAt > cluster.now - HOUR);
  const machines = Math.max(
    cluster.objects(NODE).length,
    cluster.objects(OPENSHIFT_MACHINE).length,
  );
  return recent.length > machines + PENDING_ALLOWANCE ? { reason: CAPPED } : undefined;
}

/** What keeps every request from being approved, if anything does. */
export function clusterObstacle(cluster: ClusterView, all: RequestSeries[]): Obstacle | undefined {
  return stoppedApprover(cluster) ?? cap(cluster, all);
}

function loggedRefusal(cluster: ClusterView, { unanswered }: RequestSeries): Obstacle | undefined {
  const refusal = cluster
    .sightings('approver-refuses')
    .find(({ values }) => unanswered.some(({ object }) => object.name === values.csr));
  if (!refusal) return undefined;
  const evidence = [signalEvidence(refusal)];
  return { reason: `the approver says "${refusal.values.reason}"`, evidence };
}

function missingMachine(cluster: ClusterView, { newest }: RequestSeries): Obstacle | undefined {
  if (!cluster.hasAll(OPENSHIFT_MACHINE)) return undefined;
  const machines = cluster.objects(OPENSHIFT_MACHINE);
  if (machines.length === 0) {
    return { reason: 'there are no Machine objects for the machine approver to verify against' };
  }
  const isLinked = machines.some(
    (machine) => machine.partial || nodeNameOf(machine) === newest.node,
  );
  if (isLinked || newest.purpose !== 'serving' || !newest.node) return undefined;
  return {
    reason: `no Machine is linked to ${newest.node}, so the machine approver cannot verify it`,
  };
}

function missingApprover(cluster: ClusterView, { newest }: RequestSeries): Obstacle | undefined {
  if (newest.purpose !== 'serving' || !cluster.hasAll(POD)) return undefined;
  if (approverPods(cluster).length > 0) return undefined;
  if (cluster.objects(POD).some(({ name }) => name.startsWith('unstick-guard-'))) {
    return {
      reason: 'unstick guard refuses it or has approvals off: its CsrRefused Events say which',
    };
  }
  return { reason: 'no pod of a known approver runs; Kubernetes itself never approves these' };
}

function approverOff(cluster: ClusterView): Obstacle | undefined {
  const [manager] = managersWithout('csrapproving', cluster);
  if (!manager) return undefined;
  return {
    reason: "the controller manager's --controllers leaves out csrapproving",
    evidence: [objectEvidence(manager, 'does not run csrapproving')],
    fix: [
      'Unless nodes are approved by hand on purpose, remove -csrapproving from --controllers of kube-controller-manager on each control plane node. It then approves the waiting requests.',
    ],
  };
}

/** The controller manager passes over a request that no kubelet would write. */
function strangeRequest({ newest }: RequestSeries): Obstacle | undefined {
  const claimed = decodeRequest(newest.object)?.subject.commonName;
  if (claimed === undefined) return undefined;
  if (!nodeNamedBy(claimed)) return { reason: `its name "${claimed}" is not that of a node` };
  if (!nodeNamedBy(newest.requester) || claimed === newest.requester) return undefined;
  return { reason: `it asks for the name ${claimed}, but a node may renew only its own` };
}

/** What keeps this kubelet's requests from being approved, where the input shows it. */
export function ownObstacle(cluster: ClusterView, series: RequestSeries): Obstacle | undefined {
  const isClient = series.newest.purpose === 'client';
  const skipped = isClient && (strangeRequest(series) ?? approverOff(cluster));
  if (skipped) return skipped;
  const refusal = loggedRefusal(cluster, series);
  const missing = (isOpenShift(cluster) ? missingMachine : missingApprover)(cluster, series);
  return missing ? { ...missing, evidence: refusal?.evidence } : refusal;
}
