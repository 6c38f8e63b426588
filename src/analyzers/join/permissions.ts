import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  likely,
  nodeSubject,
  objectEvidence,
  objectSubject,
  proven,
  type Observation,
} from '../../core/diagnosis/observation.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { isReady } from '../../core/snapshot/objects.js';
import type { Request } from '../../core/snapshot/requests.js';
import { groupBy } from '../../core/support/collections.js';
import { step } from '../../core/support/steps.js';
import { HOUR, SECOND } from '../../core/support/time.js';
import { capitalised } from '../../core/support/wording.js';
import { nodeNamedBy, type KubeletRequest } from '../kubelet/csr/classify.js';
import { seriesIn } from '../kubelet/csr/series.js';
import {
  holdsToken,
  identityOf,
  isKubeadm,
  JOINER_KINDS,
  standingDemands,
  type Demand,
} from './joiners.js';
import { APPROVE_JOINS, APPROVE_RENEWALS } from './needs.js';
import { accessOf, bindingLists, bindingsOf, find, isAbsent, roleOf, type Named } from './rbac.js';
import { EFFECT_FACTS, effectOf } from './refusals.js';
import { bindingCalled, restoration, usualRole } from './restoring.js';

/** Any other approver would have answered by then. */
const ANSWERED_WITHIN = 20 * SECOND;
/** Each token is an identity of its own, and they are all alike. */
const MOST_IDENTITIES = 5;

const APPROVE_WAITING = step(
  'The controller manager may take minutes to look at waiting requests again. Approval admits a machine: check that you expect each, then approve it',
  'kubectl describe csr <csr...>',
  'kubectl certificate approve <csr...>',
);

type Claim = Demand & { waiting?: KubeletRequest[] };

function waitingClaims(cluster: ClusterView): Claim[] {
  const waiting = seriesIn(cluster)
    .map(({ newest }) => newest)
    .filter(({ purpose, state, filedAt = 0 }) => {
      const age = cluster.now - filedAt;
      return purpose === 'client' && state === 'pending' && age > ANSWERED_WITHIN && age < HOUR;
    });
  const alike = groupBy(waiting, ({ object }) => identityOf(object).groups.join());
  return [...alike.values()].slice(0, MOST_IDENTITIES).flatMap((requests) => {
    const identity = identityOf(requests[0].object);
    const isRenewal = identity.groups.length > 0 && nodeNamedBy(identity.user);
    if (!isRenewal && !holdsToken(identity)) return [];
    return { need: isRenewal ? APPROVE_RENEWALS : APPROVE_JOINS, identity, waiting: requests };
  });
}

function claimsIn(cluster: ClusterView): Claim[] {
  const waiting = waitingClaims(cluster);
  const isNew = ({ need }: Demand) => !waiting.some((claim) => claim.need === need);
  return [...waiting, ...standingDemands(cluster).filter(isNew)];
}

function accessFor({ need, identity }: Demand, cluster: ClusterView) {
  // Whoever may have any node's request approved may have its own.
  const ways = need === APPROVE_RENEWALS ? [APPROVE_JOINS, need] : [need];
  const answers = ways.map((way) => accessOf(identity, way.permission, way.role, cluster));
  return answers.includes('allowed') ? 'allowed' : answers.at(-1);
}

/** The usual binding is read by name. Bindings are listed only when that does not give the right. */
function readsFor(demand: Demand, cluster: ClusterView): Request[] {
  const { need, identity } = demand;
  const names = isKubeadm(cluster) ? [need.binding] : (need.otherBindings ?? []);
  const usual = [...names.map((name) => bindingCalled(name, need)), usualRole(need)];
  const roles = bindingsOf(identity, need.permission, cluster).map(roleOf);
  const isRead = (named: Named) => !!find(named, cluster) || isAbsent(named, cluster);
  const isSuspect = usual.every(isRead) && accessFor(demand, cluster) !== 'allowed';
  return [
    ...usual.map((named): Request => ({ type: 'object', ...named })),
    ...(isSuspect ? roles : []).map((named): Request => ({ type: 'object', ...named })),
    ...(isSuspect ? bindingLists(need.permission) : []).map((list): Request => ({
      type: 'list',
      ...list,
    })),
  ];
}

const PERMISSION_PLANNER: Planner = {
  id: 'join.permissions',
  reads: { kinds: JOINER_KINDS },
  plan: (cluster) => claimsIn(cluster).flatMap((claim) => readsFor(claim, cluster)),
};

function* withheld(claim: Claim, cluster: ClusterView): Iterable<Observation> {
  const { need, waiting } = claim;
  const { fault, commands } = restoration(claim, cluster);
  const effect = effectOf(need, cluster);
  const symptom = `RBAC does not let ${need.purpose}`;
  const summary = `${symptom}, so ${need.outcome}: ${fault}`;
  const restore = need.isOptional ? 'Unless it was removed on purpose, restore it' : 'Restore it';
  const fix = [step(restore, ...commands), ...(waiting ? [APPROVE_WAITING] : [])];
  // Another authorizer may allow what RBAC does not, until somebody is seen to be refused.
  const isSeen = waiting ?? effect.signals;
  const bindings = 'kubectl get clusterrolebindings,rolebindings -A -o wide';
  const confirm = [step('See who holds the role', `${bindings} | grep ${need.role}`)];
  const suspect = (isSeen ? proven : likely)(need.cause, summary, { fix, confirm });
  const finding = { source: 'RBAC', excerpt: capitalised(fault) };

  if (!waiting) {
    const { kind, name, namespace } = usualRole(need);
    const subject = { kind: kind.kind, name, namespace };
    yield {
      ...effect,
      symptom,
      subject,
      suspect,
      evidence: effect.signals ? [...effect.evidence, finding] : [finding, ...effect.evidence],
    };
  }
  for (const { object, node } of waiting ?? []) {
    yield {
      symptom: `${node ? `Node ${node}` : 'A joining node'} waits for a certificate`,
      subject: node ? nodeSubject(node) : objectSubject(object),
      evidence: [objectEvidence(object, 'is pending'), finding],
      // A node that is Ready still has a certificate that holds.
      severity: isReady(cluster.object(NODE, node ?? '')) ? 'warning' : 'error',
      placeholders: { csr: object.name },
      suspect,
    };
  }
}

const PERMISSION_CHECK: Check = {
  id: 'join.permissions',
  reads: { kinds: JOINER_KINDS, facts: EFFECT_FACTS },
  run: (cluster) =>
    claimsIn(cluster)
      .filter((claim) => accessFor(claim, cluster) === 'denied')
      .flatMap((claim) => [...withheld(claim, cluster)]),
};

export default { checks: [PERMISSION_CHECK], planners: [PERMISSION_PLANNER] };
