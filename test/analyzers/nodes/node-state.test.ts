import { describe, expect, test } from 'vitest';
import { diagnoseText } from '../../support/diagnose-text.js';
import { diagnoseCapture } from './diagnose-capture.js';
import { node, pod } from './objects.js';

describe('a NotReady node', () => {
  const down = (details = {}) => node('worker-1', { ready: 'Unknown', ...details });

  test('gets a short list when nothing accounts for it', () => {
    const { found } = diagnoseCapture({ objects: [down()] });
    expect(found.slice(0, 2)).toEqual([
      'error possible node/kubelet-down',
      'error possible node/machine-unreachable',
    ]);
  });

  test('is unexplained in a paste in which its failure is the last thing to happen', async () => {
    const { unexplained } = await diagnoseText(JSON.stringify(down()));
    expect(unexplained).toHaveLength(1);
  });

  test("is accounted for by its own fault, and not by another node's", () => {
    const log = [[1, 'failed to run Kubelet: running with swap on is not supported']];
    const foundWith = (name) =>
      diagnoseCapture({ objects: [down()], log, origin: { node: name } }).found;
    expect(foundWith('worker-1')).toEqual(['error proven node/swap-enabled']);
    expect(foundWith('worker-2')).toContain('error possible node/kubelet-down');
  });

  test.each([
    ['cordoned and restarting', { since: 5, spec: { unschedulable: true } }],
    ['shut down', { spec: { taints: [{ key: 'node.cloudprovider.kubernetes.io/shutdown' }] } }],
  ])('is no failure when %s', (_how, details) => {
    const { found, failures } = diagnoseCapture({ objects: [node('cp-1'), down(details)] });
    expect([...found, ...failures]).toEqual([]);
  });

  test('is named, and no more, when it has just joined', () => {
    const { found, failures, settling } = diagnoseCapture({
      objects: [down({ ready: 'False', since: 1, age: 1 })],
    });
    expect([...found, ...failures]).toEqual([]);
    expect(settling).toEqual(['Node worker-1 is NotReady']);
  });
});

test.each([
  ['2', '4005000Ki', 'v1.31.2+rke2r1', 'Ubuntu', 'bare minimum of RKE2'],
  ['4', '15.5Gi', 'v1.31.2+rke2r1', 'Harvester v1.4.0', '8 cores and 32 GiB'],
  ['4', '8130000Ki', 'v1.31.2', 'Red Hat Enterprise Linux CoreOS 418', '4 cores and 16 GiB'],
  ['1', '4005000Ki', 'v1.31.2', 'Ubuntu', '2 cores and 2 GiB'],
])(
  'a control plane of %s cores and %s (%s, %s) is a warning',
  (cpu, memory, version, osImage, words) => {
    const small = node('cp-1', { controlPlane: true, cpu, memory, version, osImage });
    const { found, findings } = diagnoseCapture({ objects: [small] });
    expect(found).toEqual(['warning proven node/undersized']);
    expect(findings[0].summary).toContain(words);
  },
);

test("systemd's word that the kubelet exited goes beneath the reason", async () => {
  const { findings, unexplained } = await diagnoseText(
    [
      'Mar 02 11:58:01 worker-1 kubelet[811]: failed to run Kubelet: Running with swap on is not sup>',
      "Mar 02 11:58:01 worker-1 systemd[1]: kubelet.service: Failed with result 'exit-code'.",
    ].join('\n'),
  );
  expect(findings[0].explains).toContain('The kubelet exits');
  expect(unexplained).toEqual([]);
});

describe('crashing pods', () => {
  test('of workloads make one note, whatever they are called', () => {
    const pods = ['web-1', 'web-2', 'etcd-0'].map((name) => pod('shop', name, { crashing: true }));
    const { found, notes } = diagnoseCapture({ objects: [node('worker-1'), ...pods] });
    expect(found).toEqual([]);
    expect(notes).toEqual([expect.stringContaining('3 pods')]);
  });

  test('of the control plane are a symptom', () => {
    const scheduler = pod('kube-system', 'kube-scheduler-cp-1', { crashing: true });
    const { findings } = diagnoseCapture({ objects: [node('cp-1'), scheduler] });
    expect(findings[0]).toMatchObject({
      severity: 'error',
      explains: ['Pod kube-system/kube-scheduler-cp-1 is in CrashLoopBackOff'],
    });
  });
});

describe("etcd's disk in a captured log", () => {
  const syncs = (count, from, every) =>
    Array.from({ length: count }, (_, n) => [
      from - n * every,
      '{"msg":"slow fdatasync","took":"1.4s"}',
    ]);
  const foundIn = (log, origin = { namespace: 'kube-system', pod: 'etcd-cp-1' }) =>
    diagnoseCapture({ log, origin }).found;

  test('a few stalls, or one burst, mean nothing', () => {
    expect(foundIn(syncs(8, 20, 2))).toEqual([]);
    expect(foundIn(syncs(20, 3, 0.1))).toEqual([]);
  });

  test('stalls in interval after interval are a warning', () => {
    expect(foundIn(syncs(20, 21, 1))).toEqual(['warning likely etcd/slow-disk']);
  });

  test('they are an error when requests fail too', () => {
    const log = [...syncs(20, 21, 1), [1, 'etcdserver: request timed out']];
    expect(foundIn(log)[0]).toBe('error likely etcd/slow-disk');
  });

  test('stalls that stopped are history', () => {
    const { found, history } = diagnoseCapture({ log: [...syncs(60, 300, 1), [1, 'compacted']] });
    expect(found).toEqual([]);
    expect(history[0].causes).toEqual(['etcd/slow-disk']);
  });

  test("a workload's own etcd is left alone", () => {
    expect(foundIn(syncs(20, 21, 1), { namespace: 'shop', pod: 'etcd-0' })).toEqual([]);
  });
});
