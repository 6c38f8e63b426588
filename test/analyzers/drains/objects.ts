import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { diagnose } from '../../../src/node/app/diagnose.js';
import {
  ago,
  CLUSTER,
  condition,
  lease,
  object,
  withConditions,
} from '../../core/diagnosis/object-builders.js';

type File = { name: string; content: string };
type Item = { kind: string; metadata: { namespace?: string } };

const list = (items: object[]) =>
  JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2);

/** A working cluster with these objects, as `kubectl get -o json` prints them. */
export function saved(...items: object[]): string {
  return list([...CLUSTER, ...items]);
}

async function diagnoseFolder(files: File[]) {
  const folder = await mkdtemp(join(tmpdir(), 'unstick-dump-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const { name, content } of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return diagnose([folder]);
}

/** The same as a dump, which shows that there are no other pods. */
export async function diagnoseDump(items: Item[], ...others: File[]) {
  const all = [...CLUSTER, lease('kube-node-lease/w-1', 0), ...items];
  const namespaces = ['kube-system', 'shop', 'tools'];
  const isNew = (name: string) =>
    !JSON.stringify(items).includes(`"Namespace","metadata":{"name":"${name}"`);
  const typed = (kind: string, namespace?: string) =>
    JSON.stringify(
      {
        kind: `${kind}List`,
        apiVersion: 'v1',
        items: all.filter((item) => item.kind === kind && item.metadata.namespace === namespace),
      },
      null,
      2,
    );
  const rest = all.filter(({ kind }) => kind !== 'Pod' && kind !== 'Node');
  return diagnoseFolder([
    { name: 'dump/nodes.json', content: typed('Node') },
    { name: 'dump/shop/replication-controllers.json', content: typed('ReplicationController') },
    ...namespaces.map((name) => ({ name: `dump/${name}/pods.json`, content: typed('Pod', name) })),
    {
      name: 'dump/objects.json',
      content: list([
        ...rest,
        ...namespaces.filter(isNew).map((name) => object('Namespace', name)),
      ]),
    },
    ...others,
  ]);
}

export function cordoned(minutes = 5, ready = condition('Ready=True', 3000), metadata = {}) {
  const taint = {
    key: 'node.kubernetes.io/unschedulable',
    effect: 'NoSchedule',
    timeAdded: ago(minutes),
  };
  const spec = { unschedulable: true, taints: [taint] };
  return object('Node', 'w-1', { spec, ...withConditions(ready) }, metadata);
}

export const READY = { phase: 'Running', conditions: [condition('Ready=True', 90)] };

/** A replica in the namespace shop. */
export function web(
  letter: string,
  { app = 'web', node = 'w-1', status = READY as object, metadata = {} } = {},
) {
  const path = `shop/${app}-549d995d79-cqz2${letter}`;
  return object(
    'Pod',
    path,
    { spec: { nodeName: node }, status },
    { labels: { app }, ...metadata },
  );
}

export function budget(
  name: string,
  spec: object,
  { expected = 2, healthy = 1, wanted = 1, allowed = 0, minutes = 3 },
  metadata = {},
) {
  const status = {
    disruptionsAllowed: allowed,
    expectedPods: expected,
    currentHealthy: healthy,
    desiredHealthy: wanted,
    conditions: [condition(`DisruptionAllowed=${allowed ? 'True' : 'False'}`, minutes)],
  };
  const content = { spec: { selector: { matchLabels: { app: 'web' } }, ...spec }, status };
  return object('PodDisruptionBudget.policy', `shop/${name}`, content, metadata);
}

/** A pod whose grace period ended so many minutes ago. */
export function terminating(
  minutes: number,
  grace: number,
  metadata = {},
  by = 'EvictionByEvictionAPI',
) {
  const state = grace > 0 ? { running: {} } : { terminated: { exitCode: 0 } };
  const status = {
    phase: grace > 0 ? 'Running' : 'Succeeded',
    conditions: [condition('DisruptionTarget=True', 5, by)],
    containerStatuses: [{ name: 'web', state }],
  };
  const deletion = { deletionTimestamp: ago(minutes), deletionGracePeriodSeconds: grace };
  return web('t', { status, metadata: { ...deletion, ...metadata } });
}

export function running(path: string, isReady = true) {
  const status = {
    phase: 'Running',
    conditions: [condition(`Ready=${isReady ? 'True' : 'False'}`, 90)],
  };
  return object('Pod', path, { spec: { nodeName: 'cp-1' }, status });
}

/** The static pods that kubeadm writes. */
export function planePods(node: string, minutes: number, server: string, others = server) {
  const mark = {
    'kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint': '192.0.2.1:6443',
  };
  return ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'].map((name, index) => {
    const image = `registry.k8s.io/${name}:${index === 0 ? server : others}`;
    const spec = { nodeName: node, containers: [{ name, image }] };
    const status = { phase: 'Running', conditions: [condition('Ready=True', minutes)] };
    const annotations = index === 0 ? mark : {};
    return object('Pod', `kube-system/${name}-${node}`, { spec, status }, { annotations });
  });
}
