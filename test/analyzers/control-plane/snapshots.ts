import { parseLogLine } from '../../../src/core/signals/log-line.js';
import type { Fact } from '../../../src/core/snapshot/facts.js';
import {
  PART_ON_NODE,
  PARTS,
  type Part,
  type PartOnNode,
} from '../../../src/core/snapshot/facts/control-plane.js';
import { MACHINE, NODE_SETUP } from '../../../src/core/snapshot/facts/host.js';
import { NODE, POD } from '../../../src/core/snapshot/kinds.js';
import { toKubeObject } from '../../../src/core/snapshot/objects.js';
import { serialiseSnapshot } from '../../../src/core/sources/collected/format.js';
import { ClusterRecorder } from '../../../src/core/sources/recording/cluster-recorder.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import {
  ago,
  condition,
  lease,
  object,
  withConditions,
} from '../../core/diagnosis/object-builders.js';

export const NOW = Date.parse(ago(0));

interface Log {
  pod: string;
  container: string;
  lines: string[];
}

interface Contents {
  objects?: Record<string, unknown>[];
  logs?: Log[];
  facts?: Fact[];
}

/** As `unstick collect` saves a live cluster, or a machine if there are no objects. */
export function collected({ objects = [], logs = [], facts = [] }: Contents): string {
  const input = facts.some(({ type }) => type === NODE_SETUP.type) ? 'bundle' : 'live';
  const recorder = new ClusterRecorder({ id: 'prod', name: 'prod', input }, BUILT_IN.vocabulary);
  recorder.capturedAt = NOW;
  for (const each of objects.flatMap((body) => toKubeObject(body, 'list') ?? []))
    recorder.addObject(each);
  for (const kind of objects.length > 0 ? [NODE, POD] : []) recorder.addCoverage(kind, 'complete');
  for (const { pod, container, lines } of logs) {
    const origin = { namespace: 'kube-system', pod, container, node: 'cp-1' };
    const log = recorder.openLog({ file: `logs/${pod}`, setting: 'log', origin });
    lines.forEach((line, index) => log.add(parseLogLine(line), index + 1));
    log.close();
  }
  const snapshot = recorder.toSnapshot(NOW);
  return serialiseSnapshot({ clusters: [{ ...snapshot, facts: [...snapshot.facts, ...facts] }] });
}

/** The line, every five seconds between two moments, which are minutes ago. */
export function logOf(container: string, line: string, from = 2, to = 0): Log {
  const count = Math.round((from - to) * 12) + 1;
  const lines = Array.from({ length: count }, (_, index) => `${ago(from - index / 12)} ${line}`);
  const isStatic = PARTS.some((part) => part === container);
  return { pod: `${container}-${isStatic ? 'cp-1' : 'x7k2p'}`, container, lines };
}

export function node(name: string) {
  return object('Node', name, withConditions(condition('Ready=True', 3000)));
}

export function staticPod(part: Part, on = 'cp-1', container: object = {}, isReady = true) {
  const running = { state: { running: { startedAt: ago(3000) } } };
  const status = {
    phase: 'Running',
    conditions: [condition(`Ready=${isReady ? 'True' : 'False'}`, isReady ? 3000 : 1.5)],
    containerStatuses: [{ name: part, ready: isReady, ...running, ...container }],
  };
  return object('Pod', `kube-system/${part}-${on}`, { spec: { nodeName: on }, status });
}

export function crashingPod(part: Part, on = 'cp-1') {
  const state = { waiting: { reason: 'CrashLoopBackOff' } };
  const lastState = { terminated: { reason: 'Error', exitCode: 1, finishedAt: ago(0.5) } };
  return staticPod(part, on, { state, lastState, restartCount: 4 }, false);
}

export function podsBut(...others: Part[]) {
  return PARTS.filter((part) => !others.includes(part)).map((part) => staticPod(part));
}

/** A node, and the Leases of a control plane, with the minutes since each was renewed. */
export function leases(silent: Partial<Record<Part, number>> = {}) {
  const all = silent['kube-apiserver'] ?? 0;
  return [
    node('cp-1'),
    lease('kube-node-lease/cp-1', all),
    lease('kube-system/apiserver-q3vbk2', all),
    lease('kube-system/kube-scheduler', silent['kube-scheduler'] ?? all),
    lease('kube-system/kube-controller-manager', silent['kube-controller-manager'] ?? all),
  ];
}

/** A control-plane machine whose parts have run for an hour, apart from these. */
export function machineWith(changes: Partial<Record<Part, Partial<PartOnNode>>>): Fact[] {
  const folder = '/etc/kubernetes/manifests';
  const setup = { name: 'cp-1', stage: 'joined', isRunning: true, distribution: 'kubeadm' };
  const well = { node: 'cp-1', manifest: 'sound', folder, isRunning: true, startedAgo: 3_600_000 };
  return [
    { type: NODE_SETUP.type, source: 'cp-1', data: setup },
    { type: MACHINE.type, source: 'cp-1', data: { modules: {}, disks: [] } },
    ...PARTS.map((part) => ({
      type: PART_ON_NODE.type,
      source: `${folder}/${part}.yaml`,
      data: { ...well, part, ...changes[part] },
    })),
  ];
}
