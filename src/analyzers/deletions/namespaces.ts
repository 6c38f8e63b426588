/** What the namespace controller says is left, and the namespace's own finalizers. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { nameWord } from '../../core/diagnosis/health/objects/trouble.js';
import { textsAt } from '../../core/snapshot/fields.js';
import { conditionOf, conditionsOf, type KubeObject } from '../../core/snapshot/objects.js';
import { listed, shellWord } from '../../core/support/wording.js';
import { finalizersOn, type Grip } from './finalizers.js';
import { ownerOf, releaseSteps } from './owners.js';

/** The namespace controller's own, which it removes last. */
const BUILT_IN = 'kubernetes';
const COUNTED = /(?<=[:,] )([\w./-]{1,320}) (?:has|in) \d+ resource instances/g;

function namesIn(namespace: KubeObject, type: string): string[] {
  const { status, message = '' } = conditionOf(namespace, type) ?? {};
  return status === 'True' ? [...message.matchAll(COUNTED)].map(([, name = '']) => name) : [];
}

/** A patch without the other entries would drop them, so each object gets its own. */
function removalFrom(namespace: KubeObject, resources: string[], finalizer: string): string {
  const list = `kubectl -n ${nameWord(namespace)} get ${shellWord(resources.join(','))} -o json`;
  const filter = `.items[] | select(.metadata.finalizers | index($f)) | .metadata.finalizers -= [$f]`;
  return `${list} | jq --arg f ${shellWord(finalizer)} '${filter}' | kubectl replace -f -`;
}

function onContent(namespace: KubeObject, cluster: ClusterView): Grip[] {
  // The core group's name is empty, which leaves "pods." in the message.
  const resources = namesIn(namespace, 'NamespaceContentRemaining').map((name) =>
    name.replace(/\.$/, ''),
  );
  if (resources.length === 0) return [];
  return namesIn(namespace, 'NamespaceFinalizersRemaining').map((finalizer) => {
    const owner = ownerOf(finalizer, namespace, cluster);
    const removal = removalFrom(namespace, resources, finalizer);
    const what = `the finalizer ${finalizer} on its ${listed(resources)}`;
    return { what, owner, fix: releaseSteps(owner, 'its finalizer from those objects', removal) };
  });
}

function inSpec(namespace: KubeObject, cluster: ClusterView): Grip[] {
  const name = nameWord(namespace);
  return textsAt(namespace.body, 'spec.finalizers').map((finalizer) => {
    const owner = ownerOf(finalizer, namespace, cluster);
    const removal = [
      `kubectl get namespace ${name} -o json`,
      `jq --arg f ${shellWord(finalizer)} '.spec.finalizers -= [$f]'`,
      `kubectl replace --raw /api/v1/namespaces/${name}/finalize -f -`,
    ].join(' | ');
    const what = `the finalizer ${finalizer}`;
    return { what, owner, fix: releaseSteps(owner, 'its finalizer', removal) };
  });
}

export function gripsOnNamespace(namespace: KubeObject, cluster: ClusterView): Grip[] {
  const isAtWork =
    textsAt(namespace.body, 'spec.finalizers').includes(BUILT_IN) ||
    conditionsOf(namespace).some(({ status }) => status === 'True');
  if (isAtWork) return onContent(namespace, cluster);
  return [...finalizersOn(namespace, cluster), ...inSpec(namespace, cluster)];
}
