import type { CauseCase } from '../cause-case.js';

const SILENT = { status: 'Unknown', reason: 'NodeStatusUnknown' };

function node(ready: object): string {
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'worker-1' },
    status: {
      addresses: [{ type: 'InternalIP', address: '192.0.2.21' }],
      conditions: [{ type: 'Ready', ...ready }],
    },
  });
}

function logsFail(how: string): string {
  const url = 'https://192.0.2.21:10250/containerLogs/kube-system/kube-proxy-7xk2p/kube-proxy';
  return `Error from server: Get "${url}": dial tcp 192.0.2.21:10250: ${how}`;
}

export const CASES: CauseCase[] = [
  {
    cause: 'node/kubelet-down',
    fires: {
      'a silent node whose port refuses': [
        'likely',
        `${node(SILENT)}\n${logsFail('connect: connection refused')}`,
      ],
    },
    silent: { 'a Ready node': node({ status: 'True', reason: 'KubeletReady' }) },
  },
  {
    cause: 'node/machine-unreachable',
    fires: {
      'a silent node without a route': [
        'likely',
        `${node(SILENT)}\n${logsFail('connect: no route to host')}`,
      ],
      'a silent node that drops packets': ['likely', `${node(SILENT)}\n${logsFail('i/o timeout')}`],
    },
    silent: { 'a Ready node': node({ status: 'True', reason: 'KubeletReady' }) },
  },
];
