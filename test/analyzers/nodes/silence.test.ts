import { describe, expect, test } from 'vitest';
import silence from '../../../src/analyzers/nodes/silence/check.js';
import { planRound } from '../../../src/core/diagnosis/planner.js';
import type { Fields } from '../../../src/core/snapshot/fields.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import { ago, liveCluster, NOW, reportOn, silentWorker, worker } from './live-nodes.js';

const judge = (second: Fields[], ...ports: string[]) =>
  reportOn(liveCluster([...worker(1), ...second], ports));

describe('a node that has stopped reporting', () => {
  test('has no kubelet if its port refuses, also after a minute', () => {
    const { sure, failures, findings } = judge(silentWorker(2, 60), 'answers', 'refused');
    expect(sure).toEqual(['error node/kubelet-down']);
    expect(failures).toHaveLength(1);
    expect(findings.flatMap(({ fix }) => fix).join()).not.toContain('containerd');
  });

  test('is told the unit of its distribution', () => {
    const node = silentWorker(2, 60, { nodeInfo: { kubeletVersion: 'v1.33.1+rke2r1' } });
    expect(judge(node, 'answers', 'refused').findings[0]?.fix[0]).toContain('--now rke2-agent');
  });

  test('is found by its Lease while nothing marks the Node', () => {
    const { sure } = judge(worker(2, { silence: 100 }), 'answers', 'refused');
    expect(sure).toEqual(['error node/kubelet-down']);
  });

  test('is gone if only it does not answer, and may be restarting at first', () => {
    const after = (seconds: number) => judge(silentWorker(2, seconds), 'answers', 'unreachable');
    expect(after(130).sure).toEqual(['error node/machine-unreachable']);
    expect(after(60)).toMatchObject({
      verdict: 'unknown',
      sure: ['warning node/machine-unreachable'],
    });
  });

  test('is cut off if its port answers', () => {
    const { sure, failures, findings } = judge(silentWorker(2, 60), 'answers', 'answers');
    expect(sure).toEqual([]);
    expect(failures).toMatchObject([{ error: expect.stringContaining('cannot reach the API') }]);
    expect(findings[0]?.cause).toBe('network/port-blocked');
  });

  test.each(['connect-timeout', 'refused'])('gets a short list if all nodes give %s', (kind) => {
    const { sure, findings } = judge(silentWorker(2, 200), kind, kind);
    expect(sure).toEqual([]);
    expect(findings[0]?.cause).toBe('node/kubelet-down');
    expect(findings.map(({ cause }) => cause)).not.toContain('node/runtime-unavailable');
  });

  test('is left alone while it is cordoned for a restart', () => {
    const node = silentWorker(2, 200, { spec: { unschedulable: true } });
    expect(judge(node, 'answers', 'refused').findings).toEqual([]);
  });

  test('is not blamed on an earlier restart of containerd', () => {
    const event = {
      kind: 'Event',
      metadata: { name: 'gc', namespace: 'default' },
      involvedObject: { kind: 'Node', name: 'worker-2' },
      type: 'Warning',
      reason: 'ContainerGCFailed',
      message: 'dial unix /run/containerd/containerd.sock: connect: no such file or directory',
      lastTimestamp: ago(150),
    };
    const { sure } = judge([...silentWorker(2, 130), event], 'answers', 'refused');
    expect(sure).toEqual(['error node/kubelet-down']);
  });

  test('is tried through the API server only when this machine cannot tell', () => {
    const pod = {
      kind: 'Pod',
      metadata: { namespace: 'kube-system', name: 'kube-proxy-7xk2p' },
      spec: { nodeName: 'worker-2' },
      status: { containerStatuses: [{ name: 'kube-proxy', state: { running: {} } }] },
    };
    const asked = (...ports: string[]) =>
      planRound(
        { planners: silence.planners, catalogue: BUILT_IN.catalogue },
        liveCluster([...worker(1), ...silentWorker(2, 200), pod], ports).toSnapshot(NOW),
      ).requests;
    expect(asked('connect-timeout', 'connect-timeout')).toMatchObject([{ node: 'worker-2' }]);
    expect(asked('answers', 'refused')).toEqual([]);
  });
});

describe('a runtime', () => {
  const down = (containerRuntimeVersion: string) =>
    worker(2, {
      ready: { status: 'False', reason: 'KubeletNotReady', message: 'container runtime is down' },
      nodeInfo: { containerRuntimeVersion },
    });

  test('that a Node calls down is the cause at once, with its own unit', () => {
    expect(judge(down('containerd://Unknown')).sure).toEqual(['error node/runtime-unavailable']);
    expect(judge(down('cri-o://1.33.0')).findings[0]?.fix[0]).toContain('--now crio');
  });

  test('is not down while a kubelet starts', () => {
    const message = 'container runtime status check may not have completed yet';
    const report = judge(worker(2, { ready: { status: 'False', message } }));
    expect(report).toMatchObject({ verdict: 'unknown', findings: [] });
  });
});

describe('a system pod that is under two minutes old', () => {
  const withPulls = (count: number, reason: string) => {
    const about = { kind: 'Pod', namespace: 'kube-system', name: 'kube-proxy-7xk2p' };
    const message = `Failed to pull image "registry.example.com/kube-proxy:v1.34.1": ${reason}`;
    const waiting = { reason: 'ErrImagePull', message };
    const pod = {
      kind: 'Pod',
      metadata: { ...about, creationTimestamp: ago(100) },
      spec: { nodeName: 'worker-1' },
      status: { phase: 'Pending', containerStatuses: [{ name: 'main', state: { waiting } }] },
    };
    const event = {
      kind: 'Event',
      metadata: { name: 'pull', namespace: 'kube-system' },
      involvedObject: about,
      type: 'Warning',
      reason: 'Failed',
      firstTimestamp: ago(98),
      lastTimestamp: ago(55),
      message,
      count,
    };
    return judge([pod, event]);
  };
  const REFUSED =
    'Head "https://registry.example.com/v2/kube-proxy/manifests/v1.34.1": dial tcp 192.0.2.5:443: connect: connection refused';

  test('fails once three pulls have', () => {
    expect(withPulls(3, REFUSED).sure).toEqual(['error registry/not-running']);
  });

  test('is given time after one failure, or on a busy node', () => {
    expect(withPulls(1, REFUSED).verdict).not.toBe('failing');
    expect(withPulls(3, 'pull QPS exceeded').verdict).not.toBe('failing');
  });
});
