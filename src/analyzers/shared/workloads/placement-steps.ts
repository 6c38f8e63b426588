import { fieldsAt } from '../../../core/snapshot/fields.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import { step } from '../../../core/support/steps.js';
import { shellWord } from '../../../core/support/wording.js';
import type { Exclusion } from './placement.js';
import { commandOn } from './workloads.js';

const IN_ITS_SOURCE = 'Make the same change in the chart or manifest that it comes from.';
/** The kubelet sets these to what the machine is. */
const SET_BY_KUBELET = /^(?:beta\.)?kubernetes\.io\/(?:os|arch|hostname)=/;

function labelSteps(labels: string[], nodes: KubeObject[]): string[] {
  const isTaken = (label: string) =>
    nodes.some(({ body }) => (label.split('=')[0] ?? '') in fieldsAt(body, 'metadata.labels'));
  if (nodes.length === 0 || labels.some((one) => SET_BY_KUBELET.test(one) || isTaken(one)))
    return [];
  const words = [...nodes.map(({ name }) => name), ...labels].map(shellWord).join(' ');
  return [step('If the selector is right, label the nodes', `kubectl label node ${words}`)];
}

/** How to let a workload's pods onto these nodes. */
export function placementSteps(workload: KubeObject, exclusion: Exclusion, nodes: KubeObject[]) {
  const edit = commandOn(workload, 'edit');
  if (exclusion.by === 'affinity') {
    return [
      step("Compare its nodeAffinity with the nodes' labels, and correct it", edit),
      IN_ITS_SOURCE,
    ];
  }
  if (exclusion.by === 'taint') {
    const taint = shellWord(`${exclusion.key}:${exclusion.effect}-`);
    const names = nodes.map(({ name }) => shellWord(name)).join(' ');
    const untaint = step(
      'Or, if the taint is a mistake, remove it',
      `kubectl taint node ${names} ${taint}`,
    );
    return [
      step('Add a toleration for the taint, with operator: Exists', edit),
      IN_ITS_SOURCE,
      ...(nodes.length > 0 ? [untaint] : []),
    ];
  }
  const keys = exclusion.labels.map((label) => [label.split('=')[0] ?? '', null] as const);
  const patch = { spec: { template: { spec: { nodeSelector: Object.fromEntries(keys) } } } };
  return [
    ...labelSteps(exclusion.labels, nodes),
    step(
      'If the selector is wrong, take that label out of it. This replaces its pods',
      commandOn(workload, 'patch', `-p ${shellWord(JSON.stringify(patch))}`),
    ),
    IN_ITS_SOURCE,
  ];
}
