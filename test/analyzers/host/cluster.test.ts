import { describe, expect, test } from 'vitest';
import { base64, makeCsr } from '../../../lab/certificates.js';
import { ClusterIndex } from '../../../src/core/diagnosis/cluster-index.js';
import { diagnoseSnapshot } from '../../../src/core/diagnosis/engine.js';
import { possibleOnNodes } from '../../../src/core/diagnosis/engine/node-steps.js';
import type { Fact } from '../../../src/core/snapshot/facts.js';
import type { NodeSetup, UnitState } from '../../../src/core/snapshot/facts/host.js';
import type { ClusterSnapshot } from '../../../src/core/snapshot/snapshot.js';
import { HOUR } from '../../../src/core/support/time.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import { withNodes } from '../../../src/node/app/gather/with-nodes.js';
import { readInputs } from '../../../src/node/sources/read-inputs.js';
import { findingsOf } from './machine.js';

const NOW = Date.now();
const LONG_AGO = new Date(NOW - 2 * HOUR).toISOString();
const ACTIVE = { load: 'loaded', active: 'active', sub: 'running', atBoot: 'enabled' };
const STOPPED = { active: 'inactive', sub: 'dead' };

function node(name: string, status: string, osImage = 'Debian') {
  const silence = { reason: 'NodeStatusUnknown', message: 'Kubelet stopped posting node status.' };
  const ready = {
    type: 'Ready',
    status,
    lastTransitionTime: LONG_AGO,
    ...(status === 'Unknown' && silence),
  };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name, creationTimestamp: LONG_AGO },
    status: {
      conditions: [ready],
      addresses: [{ type: 'InternalIP', address: '192.0.2.21' }],
      nodeInfo: { osImage },
    },
  };
}

async function live(...items: object[]): Promise<ClusterSnapshot> {
  const content = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
  const { clusters } = await readInputs([{ name: 'objects.json', content }], BUILT_IN.vocabulary);
  const facts = [
    { type: 'probe.api-server', source: 'a', data: { server: 'https://a', clockAhead: 0 } },
  ];
  return {
    ...clusters[0]!,
    input: 'live',
    now: NOW,
    facts,
    coverage: [{ kind: 'Node', state: 'complete' }],
  };
}

function host(
  setup: Partial<NodeSetup>,
  units: Partial<UnitState>[] = [],
  ahead = 0,
): ClusterSnapshot {
  const { name = 'worker-1' } = setup;
  const fact = (type: string, data: object, source = name): Fact => ({
    type: `host.${type}`,
    source,
    data,
  });
  const facts = [
    fact('node-setup', {
      name,
      stage: 'joined',
      isRunning: true,
      distribution: 'kubeadm',
      ...setup,
    }),
    fact('machine', { modules: {}, disks: [] }),
    fact('clock', { node: name, aheadOfReader: ahead }),
    ...units.map((unit) =>
      fact('unit-state', { node: name, unit: 'kubelet', ...ACTIVE, ...unit }, 'systemctl'),
    ),
  ];
  const nothing = { aliases: [], objects: [], signals: [], coverage: [], gaps: [], logLines: 0 };
  return { id: name, name, input: 'bundle', now: NOW + ahead, facts, ...nothing };
}

const alone = (machine: ClusterSnapshot) => diagnoseSnapshot({ clusters: [machine] }, BUILT_IN);

function together(cluster: ClusterSnapshot, ...machines: ClusterSnapshot[]) {
  const { joined, apart } = withNodes({ clusters: [cluster] }, machines);
  return diagnoseSnapshot({ clusters: [...joined.clusters, ...apart] }, BUILT_IN);
}

describe("systemd's units", () => {
  const down = { isRunning: false };
  const noRuntime = { runtime: { unit: 'containerd', isRunning: false } };
  const stopped = ['error proven node/service-not-enabled'];

  test.each<[string, Partial<NodeSetup>, Partial<UnitState>[], string[]]>([
    ['a running kubelet', {}, [{}], []],
    ['one that only is not enabled', {}, [{ atBoot: 'disabled' }], []],
    ['one that something else has started', {}, [STOPPED], []],
    ['a stopped one', down, [STOPPED], stopped],
    [
      'a masked one, before a join',
      { ...down, stage: 'joining' },
      [{ ...STOPPED, load: 'masked' }],
      stopped,
    ],
    [
      'a stopped runtime',
      noRuntime,
      [{}, { unit: 'containerd', ...STOPPED }],
      ['error proven node/runtime-unavailable'],
    ],
    ['a stopped runtime that the kubelet does not use', {}, [{}, { unit: 'crio', ...STOPPED }], []],
    [
      "RKE2's other role",
      { distribution: 'rke2' },
      [{ unit: 'rke2-agent' }, { unit: 'rke2-server', ...STOPPED }],
      [],
    ],
  ])('%s', (_, setup, units, expected) => {
    expect(findingsOf(alone(host(setup, units)))).toEqual(expected);
  });

  test.each<[string, Partial<NodeSetup>, Partial<UnitState>]>([
    ['one that dies', down, { active: 'activating', sub: 'auto-restart' }],
    ['one that kubeadm has not set up yet', { ...down, stage: 'joining' }, STOPPED],
  ])('%s is not called stopped', (_, setup, unit) => {
    const report = alone(host(setup, [unit]));
    expect(report.verdict).toBe('failing');
    expect(findingsOf(report).filter((found) => !found.includes('possible'))).toEqual([]);
  });

  test("the fix starts each stopped unit, and only the role's own", () => {
    const both = host({ ...down, ...noRuntime }, [STOPPED, { unit: 'containerd', ...STOPPED }]);
    expect(alone(both).findings[0]?.fix.join()).toMatch(/--now containerd\n.*--now kubelet/);
    const units = [
      { unit: 'rke2-server', ...STOPPED, atBoot: 'disabled' },
      { unit: 'rke2-agent', ...STOPPED },
    ];
    expect(alone(host({ ...down, distribution: 'rke2' }, units)).findings[0]?.fix.join()).toMatch(
      /--now rke2-agent$/,
    );
  });
});

describe('a node and its cluster', () => {
  const COMMAND = 'unstick diagnose --ssh USER@192.0.2.21';
  const stopped = host({ isRunning: false }, [STOPPED]);

  test("give one failure, with both sides' evidence", async () => {
    const report = together(await live(node('worker-1', 'Unknown')), stopped);
    expect(report.failures).toMatchObject([
      { stage: 'kubelet', cause: 'node/service-not-enabled' },
    ]);
    const evidence = JSON.stringify(report.failures[0]?.evidence);
    expect(evidence).toContain('kubelet.service is inactive');
    expect(evidence).toContain('stopped posting node status');
    expect(JSON.stringify(report)).not.toContain(COMMAND);
  });

  test("one node's cause does not explain another's silence", async () => {
    const cluster = await live(node('worker-1', 'Unknown'), node('worker-2', 'Unknown'));
    const { failures } = together(cluster, stopped);
    expect(failures.map(({ cause }) => cause)).toEqual(['node/service-not-enabled', undefined]);
    expect(failures[1]?.next[0]).toContain(COMMAND);
  });

  test("an API server that is down is a control-plane node's fault, never a worker's", async () => {
    const failure = { kind: 'unreachable', message: 'connect ECONNREFUSED' };
    const trust = { serverName: 'api.example.com', chain: [], roots: [], usesSystemRoots: false };
    const data = {
      server: 'https://api.example.com:6443',
      code: 'ECONNREFUSED',
      failure,
      ...trust,
    };
    const facts = [{ type: 'probe.api-server-failure', source: data.server, data }];
    const cluster = { ...(await live(node('a', 'True'))), objects: [], coverage: [], facts };
    const worker = host({ role: 'agent', isRunning: false }, [STOPPED]);
    expect(together(cluster, worker).failures).toHaveLength(2);

    const caller = host({ role: 'agent' }, [{}]);
    const call = { node: 'worker-1', host: 'api.example.com', port: 6443 };
    const refusal = { isProxied: false, chain: [], failure: { kind: 'refused', message: 'No.' } };
    caller.facts.push(
      { type: 'host.join-target', source: 'kubelet.conf', data: { ...call, client: 'kubelet' } },
      { type: 'host.server-contact', source: 'handshake', data: { ...call, ...refusal } },
    );
    const server = host({ name: 'cp-1', role: 'server', isRunning: false }, [STOPPED]);
    const { failures } = together(cluster, server, caller);
    expect(failures.map(({ cause }) => cause)).toEqual(['node/service-not-enabled']);
  });

  test('a line break in the name of a node does not end the comment of a step', async () => {
    const odd = host({ name: 'a\necho b', isRunning: false }, [STOPPED]);
    const { findings } = together(await live(node('worker-1', 'True')), odd);
    expect(findings[0]?.fix[0]?.split('\n').slice(1)).toEqual([
      'sudo systemctl enable --now kubelet',
    ]);
  });

  test('a node is not asked for again once it was read', async () => {
    const cluster = await live(node('worker-1', 'Unknown'));
    const index = new ClusterIndex(
      withNodes({ clusters: [cluster] }, [host({ addresses: ['192.0.2.21'] })]).joined.clusters[0]!,
      BUILT_IN.catalogue,
    );
    const steps = ['worker-1', '192.0.2.21', '192.0.2.22'].map(
      (machine) => `# Read it\nunstick diagnose --ssh USER@${machine}`,
    );
    expect(possibleOnNodes(steps, { cluster: index, subject: { kind: 'Node' } })).toEqual(
      steps.slice(2),
    );
  });

  test('a silent node of Talos gets no step that needs ssh or systemd', async () => {
    const report = together(await live(node('worker-1', 'Unknown', 'Talos (v1.9.5)')));
    const { confirm, fix } = report.findings.find(({ cause }) => cause === 'node/kubelet-down')!;
    expect(JSON.stringify(report)).not.toContain('--ssh');
    expect(fix).toEqual([expect.stringContaining('talosctl -n 192.0.2.21 logs kubelet')]);
    expect(confirm.join()).not.toContain('--ssh');
  });

  test('the fix has a step for each node', async () => {
    const other = host({ name: 'worker-2', isRunning: false }, [STOPPED]);
    const { findings } = together(await live(node('worker-1', 'Unknown')), stopped, other);
    expect(findings[0]?.fix.join()).toMatch(/On worker-1.*On worker-2/s);
  });

  test('a node that works in another cluster stays apart', async () => {
    const report = together(await live(node('other', 'True')), host({}, [{}]));
    expect(report.checked).toHaveLength(2);
    expect(report.gaps.map(({ what }) => what)).toContain('worker-1 together with its cluster');
  });

  test("a node's clock is compared with the API server's, or else with the reader's", async () => {
    const late = host({}, [{}], -HOUR);
    expect(findingsOf(together(await live(node('worker-1', 'True')), late))).toEqual([
      'error proven node/clock-skew',
    ]);
    expect(findingsOf(alone(late))).toEqual(['warning likely node/clock-skew']);
  });

  test('a pending request of an unknown node gets the command', async () => {
    const username = 'system:node:worker-1';
    const { csr } = await makeCsr({ commonName: username, names: ['192.0.2.21'] });
    const request = {
      apiVersion: 'certificates.k8s.io/v1',
      kind: 'CertificateSigningRequest',
      metadata: { name: 'csr-1', creationTimestamp: new Date(NOW - HOUR / 6).toISOString() },
      spec: { signerName: 'kubernetes.io/kubelet-serving', username, request: base64(csr) },
    };
    const cluster = await live(node('cp-1', 'True'), request);
    expect(JSON.stringify(together(cluster))).toContain(COMMAND);
  });

  test('a Machine without a Node gets the command, and Talos does not', async () => {
    const machine = {
      apiVersion: 'cluster.x-k8s.io/v1beta1',
      kind: 'Machine',
      metadata: { name: 'pool-1', namespace: 'a', creationTimestamp: LONG_AGO },
      status: { phase: 'Provisioned', addresses: [{ type: 'InternalIP', address: '192.0.2.21' }] },
    };
    expect(JSON.stringify(together(await live(machine)))).toContain(COMMAND);
    const talos = await live(node('worker-1', 'Unknown', 'Talos (v1.9.0)'));
    expect(JSON.stringify(together(talos))).not.toContain(COMMAND);
  });
});
