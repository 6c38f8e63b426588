import { fieldsAt, listAt, textAt, type Fields } from '../../../core/snapshot/fields.js';
import { JOB, kindKey } from '../../../core/snapshot/kinds.js';
import { conditionOf, isBeingDeleted, type KubeObject } from '../../../core/snapshot/objects.js';
import { STATUS_ONLY_KINDS } from '../../../core/snapshot/objects/infrastructure.js';
import { cniVolumesIn, isNetworkAgent } from '../../../core/snapshot/objects/network-agents.js';
import { isSettledPod, isSystemNamespace } from '../../../core/snapshot/objects/pods.js';
import { isSystemPart } from '../../../core/snapshot/objects/system-parts.js';

/** Replicas are alike, so a few of them say all that a spec can. */
const WHOLE_PODS_PER_OWNER = 5;
const STATUS_ONLY = new Set([...STATUS_ONLY_KINDS, JOB].map(kindKey));

function without(fields: Fields, key: string): Fields {
  const { [key]: _dropped, ...rest } = fields;
  return rest;
}

function only(fields: Fields, keys: readonly string[]): Fields {
  const kept: Fields = {};
  for (const key of keys) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}

/** A copy without the bulk that no check reads. Facts may still be derived from `managedFields`. */
export function pruned(object: KubeObject): KubeObject {
  const body = { ...object.body };
  if (STATUS_ONLY.has(kindKey(object)))
    body.spec = only(fieldsAt(body, 'spec'), ['paused', 'suspend']);
  if (object.kind === 'Node') body.status = without(fieldsAt(body, 'status'), 'images');
  if (object.kind === 'CustomResourceDefinition' && body.spec) {
    const versions = listAt(body, 'spec.versions').map((version) => without(version, 'schema'));
    body.spec = { ...fieldsAt(body, 'spec'), versions };
  }
  return { ...object, body };
}

const POD_IDENTITY = ['name', 'namespace', 'labels', 'creationTimestamp'];
const DELETION = ['deletionTimestamp', 'deletionGracePeriodSeconds', 'finalizers'];

/** Enough to select a pod and to tell where and whether it runs. A planner can ask for the rest. */
function podSummary(pod: KubeObject, isSettled: boolean): KubeObject {
  const { apiVersion, kind } = pod.body;
  const kept = isBeingDeleted(pod) ? [...POD_IDENTITY, ...DELETION] : POD_IDENTITY;
  const metadata = only(fieldsAt(pod.body, 'metadata'), kept);
  const wholeSpec = fieldsAt(pod.body, 'spec');
  const spec = only(wholeSpec, ['nodeName', 'hostNetwork']);
  // Outside the system's namespaces, only this shows that it is a network plugin's.
  if (!isSystemNamespace(pod.namespace) && isNetworkAgent(pod))
    spec.volumes = cniVolumesIn(wholeSpec).slice(0, 1);
  const wholeStatus = fieldsAt(pod.body, 'status');
  const conditions = [{ type: 'Ready', status: conditionOf(pod, 'Ready')?.status ?? 'False' }];
  const status = isSettled ? { ...only(wholeStatus, ['phase', 'podIP']), conditions } : wholeStatus;
  return { ...pod, body: { apiVersion, kind, metadata, spec, status }, partial: true };
}

/** Decides how much of each object of one list is kept. Undefined drops the object. */
export function listPruner(): (object: KubeObject) => KubeObject | undefined {
  const wholePods = new Map<string, number>();

  function prunedPod(pod: KubeObject): KubeObject {
    const isSettled = isSettledPod(pod) && !isBeingDeleted(pod);
    if (isSettled && !isSystemNamespace(pod.namespace)) return podSummary(pod, isSettled);
    const owner = textAt(listAt(pod.body, 'metadata.ownerReferences')[0], 'name');
    // A system pod without an owner has no replicas to stand for it.
    const fallback = isSystemNamespace(pod.namespace) ? pod.name : '';
    const key = `${pod.namespace}/${owner ?? fallback}/${isSettled}`;
    const count = wholePods.get(key) ?? 0;
    wholePods.set(key, count + 1);
    const isStatic = owner !== undefined && owner === textAt(pod.body, 'spec.nodeName');
    return isStatic || count < WHOLE_PODS_PER_OWNER ? pruned(pod) : podSummary(pod, isSettled);
  }

  return (object) => {
    if (object.kind === 'Pod') return prunedPod(object);
    if (kindKey(object) === kindKey(JOB) && !isSystemPart(object)) return undefined;
    return isRoutinePodEvent(object) ? undefined : pruned(object);
  };
}

function isRoutinePodEvent({ kind, body }: KubeObject): boolean {
  return (
    kind === 'Event' && body.type === 'Normal' && textAt(body, 'involvedObject.kind') === 'Pod'
  );
}
