import { qualifiedName, type KubeObject } from '../../../snapshot/objects.js';
import { uniqueBy } from '../../../support/collections.js';
import { listed } from '../../../support/wording.js';
import type { Evidence } from '../../report.js';
import type { HealthCheck, Trouble } from '../sign.js';
import { countsOf } from './drains/budgets.js';
import { cordonsIn, DRAIN_KINDS, type Hold } from './drains/holds.js';
import { claimOf, describeStep, troubleWith } from './trouble.js';

function stateOf(budget: KubeObject): Evidence {
  const { allowed, healthy, expected, wanted } = countsOf(budget);
  const numbers = `${healthy} of ${expected ?? 0} pods are healthy, and it wants ${wanted}`;
  return claimOf(budget, `allows ${allowed ?? 0} disruptions: ${numbers}`);
}

function accountOf(hold: Hold) {
  const pod = qualifiedName(hold.pod);
  if ('delay' in hold) {
    return {
      error: `pod ${pod} is still Terminating`,
      evidence: [claimOf(hold.pod, 'is still Terminating')],
      next: [describeStep('See what holds the pod', hold.pod)],
    };
  }
  const names = listed(hold.budgets.map(qualifiedName));
  return {
    error:
      hold.shortage === 'overlap'
        ? `the disruption budgets ${names} select the same pod`
        : `the disruption budget ${names} allows no eviction`,
    evidence: hold.budgets.map(stateOf),
    next: [describeStep('Compare what the budget demands with its pods', hold.budgets[0])],
  };
}

export function heldDrain(node: KubeObject, hold: Hold): Trouble {
  const account = accountOf(hold);
  const state = hold.mayPass
    ? `The drain of ${node.name} waits`
    : `Node ${node.name} cannot be drained`;
  return troubleWith(node, {
    ...account,
    stage: 'upgrade',
    component: 'drain',
    strength: 'reason',
    symptom: `${state}: ${account.error}`,
    node: node.name,
    isYoung: hold.mayPass,
  });
}

export const DRAINS: HealthCheck = {
  id: 'health.drains',
  reads: { kinds: DRAIN_KINDS },
  run: (cluster) =>
    cordonsIn(cluster).flatMap(({ node, holds, drain }) => {
      const troubles = drain ? holds.map((hold) => heldDrain(node, hold)) : [];
      return uniqueBy(troubles, ({ symptom }) => symptom);
    }),
};
