import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { kubectl, nameWord } from '../../core/diagnosis/health/objects/trouble.js';
import { textsAt } from '../../core/snapshot/fields.js';
import type { KubeObject } from '../../core/snapshot/objects.js';
import { shellWord } from '../../core/support/wording.js';
import { isAbsent, ownerOf, releaseSteps, removalPatch, type Owner } from './owners.js';

/** A finalizer or a hook, with the steps that would release the object. */
export interface Grip {
  /** "the finalizer example.com/a". */
  what: string;
  owner: Owner;
  fix: string[];
}

export function objectWords(object: KubeObject): string {
  const resource = [object.kind.toLowerCase(), object.group].filter(Boolean).join('.');
  return `${shellWord(resource)} ${nameWord(object)}`;
}

/** One whose owner is absent says most. */
export function tightest(grips: Grip[]): Grip | undefined {
  return grips.find(({ owner }) => isAbsent(owner)) ?? grips[0];
}

export function finalizersOn(object: KubeObject, cluster: ClusterView): Grip[] {
  return textsAt(object.body, 'metadata.finalizers').map((finalizer, index) => {
    const owner = ownerOf(finalizer, object, cluster);
    const patch = removalPatch(`/metadata/finalizers/${index}`, finalizer);
    const removal = kubectl(object, `patch ${objectWords(object)} ${patch}`);
    const what = `the finalizer ${finalizer}`;
    return { what, owner, fix: releaseSteps(owner, 'its finalizer', removal) };
  });
}
