import { mustSucceed } from '../../site/kubeadm.js';
import type { Site } from '../../site/site.js';

/** Joins worker-2, and does not wait for it to be Ready. */
export async function joinWorker(site: Site): Promise<void> {
  const machine = await site.addMachine('worker-2');
  mustSucceed(await machine.attempt(await site.joinCommand()));
}

/** Waits for an event, in any namespace, that holds the text. */
export function awaitEvent({ plane }: Site, text: string): Promise<void> {
  return plane.until(`kubectl get events --all-namespaces | grep -F '${text}'`);
}

/** Applies a sed script to the Corefile. */
export async function editCorefile({ plane }: Site, script: string): Promise<void> {
  await plane.sh(`kubectl -n kube-system get configmap coredns -o yaml |
    sed '${script}' | kubectl replace -f -`);
}

export async function replaceDnsPods(site: Site): Promise<void> {
  await site.kubectl('-n kube-system delete pods -l k8s-app=kube-dns --wait=false');
}
