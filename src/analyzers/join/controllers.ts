/** Which of the controllers that joining needs the controller manager runs. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { POD } from '../../core/snapshot/kinds.js';
import type { KubeObject } from '../../core/snapshot/objects.js';
import { commandWords } from '../shared/fields.js';

/** Each has a short name and a long one. */
const CONTROLLERS = {
  bootstrapsigner: { long: 'bootstrap-signer-controller', isDefault: false },
  csrapproving: { long: 'certificatesigningrequest-approving-controller', isDefault: true },
  csrsigning: { long: 'certificatesigningrequest-signing-controller', isDefault: true },
};
type Controller = keyof typeof CONTROLLERS;

export function controllerManagers(cluster: ClusterView): KubeObject[] {
  return cluster
    .objects(POD)
    .filter(
      ({ name, namespace }) =>
        namespace === 'kube-system' && name.startsWith('kube-controller-manager-'),
    );
}

/** Empty where the pod shows no flags, as in a table or behind a script. */
export function flagsOf(manager: KubeObject): string[] {
  const words = commandWords(manager);
  return words.some((word) => word.startsWith('--')) ? words : [];
}

export function leavesOut(manager: KubeObject, controller: Controller): boolean {
  const flags = flagsOf(manager);
  if (flags.length === 0) return false;
  const values = flags.flatMap((flag, index) => {
    if (flags[index - 1] === '--controllers') return flag;
    return /^--controllers=(.*)/.exec(flag)?.[1] ?? [];
  });
  const chosen = values.length > 0 ? values.join().split(',') : ['*'];
  const { long, isDefault } = CONTROLLERS[controller];
  const mention = chosen.find((each) => [controller, long].includes(each.replace(/^-/, '')));
  return mention ? mention.startsWith('-') : !(isDefault && chosen.includes('*'));
}

/** All of them, if none runs it. */
export function managersWithout(controller: Controller, cluster: ClusterView): KubeObject[] {
  const managers = controllerManagers(cluster);
  return managers.every((manager) => leavesOut(manager, controller)) ? managers : [];
}
