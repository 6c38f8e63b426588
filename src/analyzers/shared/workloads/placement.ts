/** Which nodes a pod may run on, by its selector, its required affinity and its tolerations. */

import { fieldsAt, listAt, textAt, type Fields } from '../../../core/snapshot/fields.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import { selects } from '../../../core/snapshot/objects/selectors.js';

export type Exclusion =
  /** `labels` are those that the node lacks, as `key=value`. */
  | { by: 'selector'; labels: string[] }
  | { by: 'affinity' }
  | { by: 'taint'; key: string; effect: string };

const AFFINITY =
  'affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms';
/** These come and go with a node's state, and have causes of their own. */
const PASSING_TAINT =
  /^node\.(?:cloudprovider\.)?kubernetes\.io\/|cluster\.x-k8s\.io\/|agent-not-ready|^karpenter|ToBeDeleted/;

/** A comparison of numbers is taken to hold. */
function fitsTerm(term: Fields, node: KubeObject): boolean {
  const matchExpressions = listAt(term, 'matchExpressions').filter(
    ({ operator }) => operator !== 'Gt' && operator !== 'Lt',
  );
  return selects({ matchExpressions }, fieldsAt(node.body, 'metadata.labels'));
}

function tolerates(toleration: Fields, taint: Fields): boolean {
  const fits = (field: string) => [undefined, taint[field]].includes(textAt(toleration, field));
  const fitsValue =
    toleration.operator === 'Exists' || textAt(toleration, 'value') === textAt(taint, 'value');
  return fits('key') && fits('effect') && fitsValue;
}

function barringTaints(spec: Fields, node: KubeObject): Fields[] {
  return listAt(node.body, 'spec.taints')
    .filter(({ effect }) => effect === 'NoSchedule' || effect === 'NoExecute')
    .filter((taint) => !PASSING_TAINT.test(textAt(taint, 'key') ?? ''))
    .filter((taint) => !listAt(spec, 'tolerations').some((one) => tolerates(one, taint)));
}

/** What keeps such a pod off the node for good. */
export function exclusionOf(spec: Fields, node: KubeObject): Exclusion | undefined {
  const own = fieldsAt(node.body, 'metadata.labels');
  const labels = Object.entries(fieldsAt(spec, 'nodeSelector'))
    .filter(([key, value]) => own[key] !== value)
    .map(([key, value]) => `${key}=${String(value)}`);
  if (labels.length > 0) return { by: 'selector', labels };

  const terms = listAt(spec, AFFINITY);
  if (terms.length > 0 && !terms.some((term) => fitsTerm(term, node))) return { by: 'affinity' };

  const [taint] = barringTaints(spec, node);
  const [key = '', effect = ''] = [textAt(taint, 'key'), textAt(taint, 'effect')];
  return taint && { by: 'taint', key, effect };
}

/** Goes on from the name of the pod or its workload. */
export function describeExclusion(exclusion: Exclusion): string {
  if (exclusion.by === 'taint') return `does not tolerate the taint ${exclusion.key}`;
  if (exclusion.by === 'affinity') return 'has a node affinity that is not met';
  return `runs only on nodes with the label ${exclusion.labels.join(' and ')}`;
}
