/** Nodes, Leases and probes in the shape that a live read of a kubeadm cluster gives. */

import { diagnoseSnapshot } from '../../../src/core/diagnosis/engine.js';
import { TLS_PROBE } from '../../../src/core/snapshot/facts/probes.js';
import type { Fields } from '../../../src/core/snapshot/fields.js';
import { toKubeObject } from '../../../src/core/snapshot/objects.js';
import { ClusterRecorder } from '../../../src/core/sources/recording/cluster-recorder.js';
import { DAY, formatTime, SECOND } from '../../../src/core/support/time.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';

export const NOW = Date.parse('2026-03-01T12:00:00Z');
export const ago = (seconds: number) => formatTime(NOW - seconds * SECOND);

interface NodeState {
  ready?: Fields;
  /** Seconds since it renewed its Lease. */
  silence?: number;
  spec?: Fields;
  nodeInfo?: Fields;
}

export function worker(number: number, state: NodeState = {}): Fields[] {
  const { ready = { status: 'True' }, silence = 3, spec = {}, nodeInfo = {} } = state;
  const name = `worker-${number}`;
  const status = {
    addresses: [{ type: 'InternalIP', address: `192.0.2.${number}` }],
    daemonEndpoints: { kubeletEndpoint: { Port: 10250 } },
    conditions: [{ type: 'Ready', lastTransitionTime: ago(20), ...ready }],
    nodeInfo,
  };
  return [
    { kind: 'Node', metadata: { name, creationTimestamp: formatTime(NOW - DAY) }, spec, status },
    {
      apiVersion: 'coordination.k8s.io/v1',
      kind: 'Lease',
      metadata: { name, namespace: 'kube-node-lease' },
      spec: { renewTime: ago(silence), leaseDurationSeconds: 40 },
    },
  ];
}

export function silentWorker(number: number, silence: number, state: NodeState = {}): Fields[] {
  const message = 'Kubelet stopped posting node status.';
  const ready = { status: 'Unknown', reason: 'NodeStatusUnknown', message };
  return worker(number, { ready, silence, ...state });
}

/** `ports` says how each worker's port behaved, from the first on. */
export function liveCluster(bodies: Fields[], ports: string[] = []): ClusterRecorder {
  const cluster = new ClusterRecorder({ id: 'a', name: 'a', input: 'live' }, BUILT_IN.vocabulary);
  cluster.capturedAt = NOW;
  for (const [index, body] of bodies.entries()) {
    cluster.addObject(toKubeObject(body, `api:${index}`)!);
  }
  for (const [index, kind] of ports.entries()) {
    const outcome =
      kind === 'answers'
        ? { chain: ['a certificate'] }
        : { chain: [], failure: { kind, message: kind } };
    const probe = { node: `worker-${index + 1}`, port: 10250, ...outcome };
    cluster.addFact(TLS_PROBE, 'handshake', { ...probe, route: 'direct' });
  }
  return cluster;
}

export function reportOn(cluster: ClusterRecorder) {
  const report = diagnoseSnapshot({ clusters: [cluster.toSnapshot(NOW)] }, BUILT_IN);
  const sure = report.findings.filter(({ certainty }) => certainty !== 'possible');
  return { ...report, sure: sure.map(({ cause, severity }) => `${severity} ${cause}`) };
}
