import { expect, test } from 'vitest';
import { PARTS } from '../../../src/core/snapshot/facts/control-plane.js';
import { NODE_SETUP } from '../../../src/core/snapshot/facts/host.js';
import { API_SERVER, API_SERVER_READINESS } from '../../../src/core/snapshot/facts/probes.js';
import { ago, created, object } from '../../core/diagnosis/object-builders.js';
import { diagnoseText, verdicts } from '../../support/diagnose-text.js';
import { collected, leases, logOf, machineWith, node, podsBut, staticPod } from './snapshots.js';

const MANAGER_DOWN = 'likely control-plane/controller-manager-down';

async function verdictsOn(contents: Parameters<typeof collected>[0]) {
  return verdicts(await diagnoseText(collected(contents)));
}

function unobserved(kind: string, status = {}) {
  return object(`${kind}.apps`, 'shop/web', { status }, { ...created(5), generation: 1 });
}

test('a Deployment whose first ReplicaSet is refused has been looked at', async () => {
  const conditions = [{ type: 'Progressing', status: 'False', reason: 'ReplicaSetCreateError' }];
  const objects = [node('cp-1'), unobserved('Deployment', { conditions })];
  expect(await verdictsOn({ objects })).not.toContain(MANAGER_DOWN);
});

test('a DaemonSet whose pods are refused has been looked at', async () => {
  const refusal = object('Event', 'shop/web.17b8', {
    involvedObject: { kind: 'DaemonSet', namespace: 'shop', name: 'web' },
    type: 'Warning',
    reason: 'FailedCreate',
    message: 'Error creating: pods "web-x7k2p" is forbidden: exceeded quota: pods',
    lastTimestamp: ago(0.5),
  });
  const objects = [node('cp-1'), unobserved('DaemonSet')];
  expect(await verdictsOn({ objects })).toContain(MANAGER_DOWN);
  expect(await verdictsOn({ objects: [...objects, refusal] })).not.toContain(MANAGER_DOWN);
});

test('on a node that has lost its API server, the kubeconfigs are not blamed', async () => {
  const line =
    'E0301 11:59:00.000000 1 leaderelection.go:448] error retrieving resource lock kube-system/kube-controller-manager: Get "https://192.0.2.10:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-controller-manager?timeout=5s": dial tcp 192.0.2.10:6443: connect: connection refused';
  const second = [node('cp-2'), ...PARTS.map((part) => staticPod(part, 'cp-2'))];
  const objects = [...leases(), ...podsBut('kube-apiserver'), ...second];
  expect(await verdictsOn({ objects, logs: [logOf('kube-controller-manager', line)] })).toEqual([
    'likely control-plane/static-pod-missing',
  ]);
});

test('an etcd that has just served objects may only be slow', async () => {
  const server = 'https://192.0.2.10:6443';
  const checks = { failed: ['etcd'], isLeaderless: false };
  const facts = [
    { type: API_SERVER.type, source: server, data: { server } },
    { type: API_SERVER_READINESS.type, source: '/readyz', data: checks },
  ];
  expect(await verdictsOn({ objects: leases(), facts })).toEqual(
    expect.arrayContaining(['possible etcd/not-running', 'possible etcd/slow-disk']),
  );
});

test.each([
  ['https://192.0.2.20:2379', []],
  ['https://192.0.2.10:2379', ['proven control-plane/static-pod-missing']],
  ['https://127.0.0.1:2379', ['proven control-plane/static-pod-missing']],
])("etcd's files without its manifest, where the API server uses %s", async (url, expected) => {
  const [setup, ...others] = machineWith({
    etcd: { manifest: 'missing', isRunning: false },
    'kube-apiserver': { etcdUrls: [url] },
  });
  const data = { ...NODE_SETUP.schema.parse(setup.data), addresses: ['192.0.2.10'] };
  expect(await verdictsOn({ facts: [{ ...setup, data }, ...others] })).toEqual(expected);
});
