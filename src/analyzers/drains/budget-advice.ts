/** Why a budget allows no eviction, and the way out of each reason. */

import {
  countsOf,
  isOperated,
  type Refusal,
} from '../../core/diagnosis/health/objects/drains/budgets.js';
import { kubectl, nameWord, oneLine } from '../../core/diagnosis/health/objects/trouble.js';
import { fieldsAt, listAt, textAt } from '../../core/snapshot/fields.js';
import { conditionOf, qualifiedName, type KubeObject } from '../../core/snapshot/objects.js';
import { podStatus } from '../../core/snapshot/objects/pods.js';
import { step } from '../../core/support/steps.js';
import { counted, listed, shortened } from '../../core/support/wording.js';

export interface Advice {
  /** Goes on from "cannot be drained: ". */
  reason: string;
  fix: string[];
}

const LONGEST_QUOTE = 200;
/** What the scheduler adds to its reason, of the ways out that it has tried. */
const AFTERTHOUGHT = / (?:preemption: |no new claims)/;

export function deletePodStep(pod: KubeObject, guard: string): string {
  return step(
    `Last, if the application may stop for a moment, delete the pod. This passes over ${guard}, so check first that it does not hold the last copy of any data`,
    kubectl(pod, `delete pod ${nameWord(pod)}`),
  );
}

function patchStep(purpose: string, budget: KubeObject, spec: object): string {
  if (isOperated(budget)) {
    const [owner] = listAt(budget.body, 'metadata.ownerReferences');
    const name = [textAt(owner, 'kind'), textAt(owner, 'name')].filter(Boolean).join(' ');
    return `An operator writes this budget for ${name}, and would undo an edit. Read its log, or change the budget in that resource.`;
  }
  const patch = `patch pdb ${nameWord(budget)} --type=merge -p '${JSON.stringify({ spec })}'`;
  return step(purpose, kubectl(budget, patch));
}

function settingOf({ body }: KubeObject): string {
  const spec = fieldsAt(body, 'spec');
  const name = spec.maxUnavailable === undefined ? 'minAvailable' : 'maxUnavailable';
  const value = spec[name];
  return typeof value === 'string' || typeof value === 'number' ? ` (${name}: ${value})` : '';
}

function overlap({ budgets }: Refusal, pod: KubeObject): Advice {
  const names = budgets.map(nameWord);
  const spare = budgets.filter((budget) => !isOperated(budget)).at(-1) ?? budgets[0];
  const copy = 'pdb-$(date +%s).yaml';
  return {
    reason: `the PodDisruptionBudgets ${listed(budgets.map(qualifiedName))} all select pod ${pod.name}, and the API server evicts no pod that has more than one budget`,
    fix: [
      step('Compare their selectors', kubectl(pod, `get pdb ${names.join(' ')} -o yaml`)),
      step(
        'Narrow the selectors until each pod has one budget. Or, if this one guards no other pods, keep a copy and delete it',
        `${kubectl(pod, `get pdb ${nameWord(spare)} -o yaml`)} > ${copy} && ${kubectl(pod, `delete pdb ${nameWord(spare)}`)}`,
      ),
    ],
  };
}

function byItself({ shortage, budgets: [budget] }: Refusal): Advice {
  const { expected = 0, healthy } = countsOf(budget);
  if (shortage === 'uncounted') {
    const { reason, message } = conditionOf(budget, 'DisruptionAllowed') ?? {};
    const purpose = 'Give it a plain number, for which its pods need no controller with a scale';
    return {
      reason: `it cannot count its pods${reason === 'SyncFailed' && message ? `: ${shortened(message, LONGEST_QUOTE)}` : ''}`,
      fix: [
        patchStep(purpose, budget, {
          maxUnavailable: null,
          minAvailable: Math.max(healthy - 1, 0),
        }),
      ],
    };
  }
  const cost = expected === 1 ? '. The application is then down while its only pod moves' : '';
  return {
    reason: `it wants all of its ${counted(expected, 'pod')} available${settingOf(budget)}`,
    fix: [
      patchStep(`Let one pod go at a time${cost}`, budget, {
        minAvailable: null,
        maxUnavailable: 1,
      }),
      'Or, if the budget is a number in minAvailable, run more replicas than that.',
    ],
  };
}

function waiting({ shortage, awaited, budgets: [budget] }: Refusal, pod: KubeObject): Advice {
  const { expected = 0, healthy } = countsOf(budget);
  const numbers = `only ${healthy} of its ${counted(expected, 'pod')} ${healthy === 1 ? 'is' : 'are'} ready`;
  if (!awaited) {
    const events = kubectl(pod, 'get events --field-selector reason=FailedCreate');
    return {
      reason: `${numbers}, and no other has been created`,
      fix: [step('See why the replacement is not created, and mend that', events)],
    };
  }
  if (shortage === 'unscheduled') {
    const said = conditionOf(awaited, 'PodScheduled')?.message?.split(AFTERTHOUGHT)[0] ?? '';
    const quote = shortened(oneLine(said).replace(/\.$/, ''), LONGEST_QUOTE);
    return {
      reason: `${numbers}, and the replacement ${awaited.name} cannot be scheduled${quote && `: ${quote}`}`,
      fix: [
        `Give ${awaited.name} a place: add a node or uncordon another, or ease the requests, affinity or taints that the scheduler names. The drain then goes on by itself.`,
      ],
    };
  }
  const status = podStatus(awaited);
  const describe = kubectl(awaited, `describe pod ${nameWord(awaited)}`);
  const evictUnready = patchStep(
    'Or let pods that are not ready be evicted (Kubernetes 1.27 and later)',
    budget,
    { unhealthyPodEvictionPolicy: 'AlwaysAllow' },
  );
  return {
    reason: `${numbers}, and pod ${awaited.name} ${status === 'Running' ? 'is not ready' : `is in ${status}`}`,
    fix: [
      step('See why it is not ready, and mend that', describe),
      ...(awaited === pod ? [evictUnready] : []),
    ],
  };
}

export function adviceOnRefusal(refusal: Refusal, pod: KubeObject): Advice {
  const { shortage, budgets } = refusal;
  if (shortage === 'overlap') return overlap(refusal, pod);
  const isOwn = shortage === 'numbers' || shortage === 'uncounted';
  const { reason, fix } = isOwn ? byItself(refusal) : waiting(refusal, pod);
  return {
    reason: `the PodDisruptionBudget ${qualifiedName(budgets[0])} allows no eviction, as ${reason}`,
    fix: [...fix, deletePodStep(pod, 'the budget')],
  };
}
