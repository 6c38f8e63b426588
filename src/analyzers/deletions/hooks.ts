/** The deletion hooks at which a Machine of Cluster API or OpenShift is waiting. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { kubectl } from '../../core/diagnosis/health/objects/trouble.js';
import { fieldsAt, listAt, textAt } from '../../core/snapshot/fields.js';
import { keeping } from '../../core/snapshot/kinds.js';
import {
  annotationOf,
  conditionOf,
  conditionsOf,
  type KubeObject,
} from '../../core/snapshot/objects.js';
import { annotations } from '../../core/snapshot/places.js';
import { shellWord } from '../../core/support/wording.js';
import { MACHINE } from '../shared/cluster-api/kinds.js';
import { objectWords, type Grip } from './finalizers.js';
import { ownerOf, releaseSteps, removalPatch } from './owners.js';

const DOMAIN = 'delete.hook.machine.cluster.x-k8s.io';

/** A hook's value names its owner. */
export const HOOKED_MACHINE = keeping(MACHINE, annotations(`pre-*.${DOMAIN}/*`));

function isAtLastHooks(machine: KubeObject): boolean {
  return conditionsOf(machine).some(
    ({ type, status, reason }) =>
      reason === 'WaitingForPreTerminateHook' ||
      (type === 'PreTerminateDeleteHookSucceeded' && status === 'False'),
  );
}

function ofClusterApi(machine: KubeObject, cluster: ClusterView): Grip[] {
  const prefix = `${isAtLastHooks(machine) ? 'pre-terminate' : 'pre-drain'}.${DOMAIN}/`;
  const keys = Object.keys(fieldsAt(machine.body, 'metadata.annotations'));
  const grips = keys
    .filter((key) => key.startsWith(prefix))
    .map((hook) => {
      const hint = annotationOf(machine, hook) || hook.slice(prefix.length);
      const owner = ownerOf(hook, machine, cluster, hint);
      const removal = kubectl(machine, `annotate ${objectWords(machine)} ${shellWord(`${hook}-`)}`);
      return { what: `the hook ${hook}`, owner, fix: releaseSteps(owner, 'its hook', removal) };
    });
  // A control plane's provider waits until its own hook is the last.
  return grips.toSorted((a, b) => Number(!!a.owner.instead) - Number(!!b.owner.instead));
}

function ofOpenShift(machine: KubeObject, cluster: ClusterView): Grip[] {
  const phase = conditionOf(machine, 'Drained')?.status === 'True' ? 'preTerminate' : 'preDrain';
  return listAt(machine.body, `spec.lifecycleHooks.${phase}`).map((hook, index) => {
    const name = textAt(hook, 'name') ?? '';
    const owner = ownerOf(name, machine, cluster, textAt(hook, 'owner'));
    const patch = removalPatch(`/spec/lifecycleHooks/${phase}/${index}`, name, '/name');
    const removal = kubectl(machine, `patch ${objectWords(machine)} ${patch}`);
    return { what: `the hook ${name}`, owner, fix: releaseSteps(owner, 'its hook', removal) };
  });
}

export function hooksOn(machine: KubeObject, cluster: ClusterView): Grip[] {
  return [...ofClusterApi(machine, cluster), ...ofOpenShift(machine, cluster)];
}
