import { expect, test } from 'vitest';
import { diagnose } from '../../../src/node/app/diagnose.js';
import { verdicts } from '../../support/diagnose-text.js';
import { listOf, node, staticPod } from './objects.js';

function dumpWith(complaint: string) {
  const container = 'logs for container etcd of pod kube-system/etcd-cp-1 ====';
  const log = [
    `==== START ${container}`,
    `Request log error: ${complaint}`,
    `==== END ${container}`,
  ];
  const nodes = JSON.stringify(
    { kind: 'NodeList', apiVersion: 'v1', items: [node('cp-1')] },
    null,
    4,
  );
  const content = [nodes, listOf(staticPod('etcd')), ...log, ''].join('\n');
  return diagnose([{ name: 'dump.txt', content }]);
}

test('a dump whose logs the kubelet withholds from the API server names the binding', async () => {
  const report = await dumpWith(
    'Forbidden (user=kube-apiserver-kubelet-client, verb=get, resource=nodes, subresource(s)=[proxy]) ( pods/log etcd-cp-1)',
  );
  expect(report.verdict).toBe('failing');
  expect(verdicts(report)).toEqual(['likely upgrade/kubelet-client-binding-missing']);
});

test("the reader's own lack of rights is no such fault", async () => {
  const report = await dumpWith(
    'pods "etcd-cp-1" is forbidden: User "guest" cannot get resource "pods/log"',
  );
  expect(verdicts(report)).not.toContain('likely upgrade/kubelet-client-binding-missing');
});
