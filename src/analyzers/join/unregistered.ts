import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  likely,
  nodeSubject,
  objectEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { listAt, textAt, textsAt, type Fields } from '../../core/snapshot/fields.js';
import {
  clusterKind,
  CSR,
  EVENT,
  keeping,
  NODE,
  onDemand,
  VALIDATING_WEBHOOKS,
} from '../../core/snapshot/kinds.js';
import { conditionOf, kindAndName, type KubeObject } from '../../core/snapshot/objects.js';
import { toEvent } from '../../core/snapshot/objects/events.js';
import { places } from '../../core/snapshot/places.js';
import { formatDuration, MINUTE, SECOND } from '../../core/support/time.js';
import { listed } from '../../core/support/wording.js';
import { nodeNamedBy } from '../kubelet/csr/classify.js';
import { seriesIn } from '../kubelet/csr/series.js';

const GROUP = 'admissionregistration.k8s.io';
const POLICY = onDemand(
  clusterKind(GROUP, 'ValidatingAdmissionPolicy', 'validatingadmissionpolicies'),
);
const POLICY_BINDING = onDemand(
  keeping(clusterKind(GROUP, 'ValidatingAdmissionPolicyBinding'), places('spec.validationActions')),
);
const KINDS = [NODE, CSR, EVENT, POLICY, POLICY_BINDING, VALIDATING_WEBHOOKS];

/** A kubelet tries to register every 7 seconds. */
const REGISTERS_WITHIN = 45 * SECOND;
/** Well within the hour for which events are kept. */
const REMEMBERED_FOR = 30 * MINUTE;
const HAS_EXISTED = /^(?:RegisteredNode|RemovingNode|DeletingNode|NodeReady|NodeNotReady)$/;

interface Absentee {
  node: string;
  request: KubeObject;
  issuedAt: number;
}

/** A node that came and went leaves events. Without events from before, nothing can be said. */
function absentees(cluster: ClusterView): Absentee[] {
  if (!cluster.hasAll(NODE)) return [];
  const certified = seriesIn(cluster).flatMap(({ newest }) => {
    const { purpose, state, node, requester, object: request } = newest;
    if (purpose !== 'client' || state !== 'issued' || !node || nodeNamedBy(requester)) return [];
    const issuedAt = conditionOf(request, 'Approved')?.since ?? 0;
    const age = cluster.now - issuedAt;
    const isDue = age > REGISTERS_WITHIN && age < REMEMBERED_FOR;
    return isDue && !cluster.object(NODE, node) ? { node, request, issuedAt } : [];
  });
  if (certified.length === 0) return [];

  const events = cluster
    .objects(EVENT)
    .map(toEvent)
    .filter(({ about }) => about.kind === NODE.kind);
  return certified.filter(({ node, issuedAt }) => {
    const own = events.filter(({ about, last = 0 }) => about.name === node && last >= issuedAt);
    const reachesBack = events.some(({ first = Infinity }) => first <= issuedAt);
    return reachesBack && !own.some(({ reason }) => HAS_EXISTED.test(reason));
  });
}

/** A rule for every resource says little: such webhooks let nearly all of them pass. */
function namesNewNodes(rule: Fields): boolean {
  const isCreation = textsAt(rule, 'operations').some((each) => each === 'CREATE' || each === '*');
  return isCreation && textsAt(rule, 'resources').includes(NODE.plural);
}

function denyingPolicies(cluster: ClusterView): KubeObject[] {
  const enforced = cluster
    .objects(POLICY_BINDING)
    .filter(({ body }) => textsAt(body, 'spec.validationActions').includes('Deny'))
    .map(({ body }) => textAt(body, 'spec.policyName'));
  return cluster
    .objects(POLICY)
    .filter(({ name }) => enforced.includes(name))
    .filter(({ body }) => listAt(body, 'spec.matchConstraints.resourceRules').some(namesNewNodes));
}

function judgingWebhooks(cluster: ClusterView): KubeObject[] {
  const rulesOf = ({ body }: KubeObject) =>
    listAt(body, 'webhooks').flatMap((hook) => listAt(hook, 'rules'));
  return cluster.objects(VALIDATING_WEBHOOKS).filter((each) => rulesOf(each).some(namesNewNodes));
}

function unregistered({ node, request, issuedAt }: Absentee, cluster: ClusterView): Observation {
  const symptom = `Node ${node} has got its certificate, and has not registered`;
  const policies = denyingPolicies(cluster);
  const judges = [...policies, ...judgingWebhooks(cluster)];
  const summary = `${symptom}: new Nodes must pass the ${listed(policies.map(kindAndName))}`;
  const ago = formatDuration(cluster.now - issuedAt);
  return {
    symptom,
    subject: nodeSubject(node),
    evidence: [
      objectEvidence(request, `was issued for ${node} ${ago} ago, and there is no such Node`),
      ...judges.map((judge) => objectEvidence(judge, 'judges new Nodes')),
    ],
    shows: 'certified-node-absent',
    suspect: policies.length > 0 ? likely('admission/node-refused', summary) : undefined,
  };
}

const POLICY_PLANNER: Planner = {
  id: 'join.node-policies',
  reads: { kinds: KINDS },
  plan: (cluster) =>
    absentees(cluster).length > 0
      ? [POLICY, POLICY_BINDING].map((kind) => ({ type: 'list', kind }))
      : [],
};

const UNREGISTERED_CHECK: Check = {
  id: 'join.unregistered',
  reads: { kinds: KINDS },
  run: (cluster) => absentees(cluster).map((absentee) => unregistered(absentee, cluster)),
};

export default { checks: [UNREGISTERED_CHECK], planners: [POLICY_PLANNER] };
