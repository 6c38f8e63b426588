/** Finds the controller behind a finalizer or a deletion hook. Nothing records it, so names decide. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { NAMESPACE, POD } from '../../core/snapshot/kinds.js';
import { isReady, qualifiedName, type KubeObject } from '../../core/snapshot/objects.js';
import { podStatus } from '../../core/snapshot/objects/pods.js';
import { step } from '../../core/support/steps.js';
import { shellWord } from '../../core/support/wording.js';
import { kubectl } from '../../core/diagnosis/health/objects/trouble.js';
import { KNOWN_OWNERS, type KnownOwner } from './known-owners.js';

export const OWNER_KINDS = [POD, NAMESPACE];

export interface Owner extends Pick<KnownOwner, 'name' | 'leaves' | 'instead'> {
  /** `unseen`: the input lacks some pods, or the controller needs none. */
  state: 'running' | 'failing' | 'gone' | 'unseen';
  pod?: KubeObject;
  /** Its pods were sought by the words of its finalizer or hook, which they need not share. */
  isGuessed: boolean;
}

const SAYS_NOTHING =
  /^(?:com|org|net|dev|k8s|kube|kubernetes|finali[sz]ers?|controller|operator|manager|cluster|machine|node|pod|hook|delete|deletion|pre|drain|terminate|cleanup|protect(?:ion)?|system|resources?|example)$/;

const STEM = 4;

function wordsOf(text: string): string[] {
  const words = text.toLowerCase().split(/[^a-z\d]+/);
  const telling = words.filter((word) => word.length > 2 && !SAYS_NOTHING.test(word));
  // "argoproj" and "argocd", "fluxcd" and "flux".
  return telling.map((word) => word.slice(0, STEM));
}

/** A dump lists the pods namespace by namespace. */
function showsAllPods(cluster: ClusterView): boolean {
  const namespaces = cluster.objects(NAMESPACE);
  const hasEach = namespaces.every(({ name }) => cluster.hasAll(POD, name));
  return cluster.hasAll(POD) || (namespaces.length > 1 && hasEach);
}

function candidates(mark: string, held: KubeObject, cluster: ClusterView, known?: KnownOwner) {
  const pods = cluster.objects(POD).filter((pod) => pod !== held);
  if (known) return pods.filter(({ name }) => known.pods?.test(name));
  const words = wordsOf(mark);
  const fits = (pod: KubeObject) => wordsOf(qualifiedName(pod)).some((own) => words.includes(own));
  // An operator names its finalizer after what it runs, so the pod's replicas would fit too.
  const isSibling = ({ name, namespace }: KubeObject) =>
    namespace === held.namespace && !/operator|controller|manager/.test(name);
  return pods.filter((pod) => fits(pod) && !isSibling(pod));
}

/** `hint` is the owner's name, where a hook gives one. */
export function ownerOf(mark: string, held: KubeObject, cluster: ClusterView, hint = ''): Owner {
  const known = KNOWN_OWNERS.find((owner) => owner.mark.test(mark));
  const domain = hint || mark.split('/')[0];
  const { name, leaves, instead } = known ?? {
    name: `the controller of ${domain}`,
    leaves:
      'whatever that controller would have cleaned up or saved, such as disks, cloud resources or a backup',
    instead: undefined,
  };
  const owner = { name, leaves, instead, isGuessed: !known };
  const pods = candidates(`${mark} ${hint}`.trim(), held, cluster, known);
  const pod = pods.find(isReady) ?? pods.find((one) => podStatus(one) !== 'Completed');
  if (pod) return { ...owner, pod, state: isReady(pod) ? 'running' : 'failing' };
  const isGone = showsAllPods(cluster) && (!known || !!known.pods);
  return { ...owner, state: isGone ? 'gone' : 'unseen' };
}

export function isAbsent({ state }: Owner): boolean {
  return state === 'gone' || state === 'failing';
}

/** Goes on from the name of the finalizer or hook. */
export function ownerClause({ name, state, pod, isGuessed }: Owner): string {
  if (state === 'gone')
    return `, and no pod of ${name} is found${isGuessed ? ' by that name' : ''}`;
  if (!pod) return `, which ${name} has not removed`;
  return state === 'failing'
    ? `, and ${name} ${isGuessed ? 'may be' : 'is'} down: pod ${qualifiedName(pod)} is not ready`
    : `, which ${name} has not removed although pod ${qualifiedName(pod)} runs`;
}

/** The owner first. Removing its mark comes last, after what that leaves behind. */
export function releaseSteps(owner: Owner, mark: string, ...removal: string[]): string[] {
  const { name, leaves, instead, pod } = owner;
  const mend = pod
    ? step(
        `See why ${name} does not finish, and mend that`,
        kubectl(pod, `logs ${shellWord(pod.name)} --all-containers --tail=200`),
      )
    : `Find ${name}, which may run under another name or outside the cluster. If it is down or gone, start or install it, and let it finish.`;
  if (instead) return [instead, ...(isAbsent(owner) || pod ? [mend] : [])];
  const purpose = `Only if it is gone for good, remove ${mark}. That leaves behind ${leaves}: see to it yourself first`;
  return [mend, step(purpose, ...removal)];
}

/** Arguments of `kubectl patch` that remove one entry of a list, and fail if another is there. */
export function removalPatch(path: string, value: string, field = ''): string {
  const operations = [
    { op: 'test', path: path + field, value },
    { op: 'remove', path },
  ];
  return `--type=json -p ${shellWord(JSON.stringify(operations))}`;
}
