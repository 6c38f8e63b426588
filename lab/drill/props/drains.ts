import { TOOLS_IMAGE } from '../../site/registry.js';
import type { Site } from '../../site/site.js';

const DRAIN = 'kubectl drain worker-1 --ignore-daemonsets --delete-emptydir-data';

/** Lets applications run on the control plane, so that evicted pods have somewhere to go. */
export async function makeRoom(site: Site): Promise<void> {
  await site.kubectl('taint node cp-1 node-role.kubernetes.io/control-plane-');
}

/** Gives what the drain printed before it gave up. */
export async function failingDrain({ plane }: Site): Promise<string> {
  const { status, output } = await plane.attempt(`${DRAIN} --timeout=30s`);
  if (status === 0) throw new Error(`The drain ended:\n${output}`);
  return output;
}

export async function drain({ plane }: Site): Promise<void> {
  await plane.sh(`${DRAIN} --timeout=150s`);
}

export async function drainAndUncordon(site: Site): Promise<void> {
  await drain(site);
  await site.kubectl('uncordon worker-1');
}

export async function addBudget(site: Site, name: string, app: string, flag: string) {
  await site.kubectl(`-n shop create pdb ${name} --selector=app=${app} ${flag}`);
  await site.plane.until(
    `kubectl -n shop get pdb ${name} -o json | jq -e '.status.expectedPods > 0'`,
  );
}

/** A Deployment in the namespace shop. `container` and `pod` add to a pod that only sleeps. */
export function application(name: string, container: object = {}, pod: object = {}, replicas = 1) {
  const labels = { app: name };
  const containers = [{ name, image: TOOLS_IMAGE, command: ['sleep', '86400'], ...container }];
  const spec = { terminationGracePeriodSeconds: 1, containers, ...pod };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: 'shop' },
    spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
}
