import { expect, test } from 'vitest';
import { lease, object, created, silentNode } from '../../core/diagnosis/object-builders.js';
import { diagnoseText, verdicts } from '../../support/diagnose-text.js';
import { collected, crashingPod, leases, logOf, machineWith, podsBut } from './snapshots.js';

test('a dead controller manager never gets the advice to approve a request', async () => {
  const signerName = 'kubernetes.io/kube-apiserver-client-kubelet';
  const spec = { signerName, username: 'system:bootstrap:abcdef' };
  const request = object(
    'CertificateSigningRequest.certificates.k8s.io',
    'csr-x7k2p',
    { spec },
    created(4),
  );
  const objects = [...leases({ 'kube-controller-manager': 5 }), request];
  const report = await diagnoseText(collected({ objects }));
  expect(verdicts(report)).toEqual(['likely control-plane/controller-manager-down']);
  expect(report.findings[0].explains).toContain('A joining node waits for a certificate');
  expect(report.failures).toHaveLength(1);
});

test("the controller manager's flag does not explain the scheduler", async () => {
  const objects = [
    ...leases({ 'kube-controller-manager': 2, 'kube-scheduler': 2 }),
    ...podsBut('kube-controller-manager'),
    crashingPod('kube-controller-manager'),
  ];
  const logs = [logOf('kube-controller-manager', 'Error: unknown flag: --port', 0.5, 0.5)];
  expect(verdicts(await diagnoseText(collected({ objects, logs }))).sort()).toEqual([
    'likely config/invalid-component-flag',
    'likely control-plane/scheduler-down',
  ]);
});

test('a dead scheduler does not explain a silent worker', async () => {
  const objects = [
    ...leases({ 'kube-scheduler': 5 }),
    silentNode(5),
    lease('kube-node-lease/w-1', 6),
  ];
  const { failures } = await diagnoseText(collected({ objects }));
  expect(failures.map(({ component }) => component).sort()).toEqual(['kube-scheduler', 'kubelet']);
});

test('all that stops for lack of etcd is one finding', async () => {
  const stopped = { isRunning: false, wroteAgo: 60_000 };
  const facts = machineWith({
    etcd: { manifest: 'missing', isRunning: false, elsewhere: '/root/etcd.yaml' },
    'kube-apiserver': stopped,
    'kube-scheduler': stopped,
  });
  const report = await diagnoseText(collected({ facts }));
  expect(verdicts(report)).toEqual(['proven control-plane/static-pod-missing']);
  expect(report.findings[0].fix.join()).toContain(
    'mv /root/etcd.yaml /etc/kubernetes/manifests/etcd.yaml',
  );
});
