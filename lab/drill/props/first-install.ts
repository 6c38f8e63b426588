import { finishInit, KUBEADM_CONFIG, mustSucceed } from '../../site/kubeadm.js';
import type { Site } from '../../site/site.js';

const INIT = `kubeadm init --config ${KUBEADM_CONFIG}`;

/** The output of a `kubeadm init` that has to fail. */
export async function failedInit({ plane }: Site): Promise<string> {
  const { status, output } = await plane.attempt(INIT);
  if (status === 0) throw new Error('kubeadm init succeeded.');
  return output;
}

/** From `kubeadm init` to a running application. */
export async function installCluster(site: Site): Promise<void> {
  mustSucceed(await site.plane.attempt(INIT));
  await finishInit(site.plane);
  mustSucceed(await site.worker.attempt(await site.joinCommand()));
  await site.kubectl('apply -f shop.yaml');
}
