import {
  daemonSet,
  deployment,
  node,
  PLUGIN_SPEC,
  podOf,
} from '../../analyzers/admission/cluster.js';
import { NOW } from '../../analyzers/nodes/objects.js';
import type { CauseCase } from '../cause-case.js';

/** As `kubectl cluster-info dump` prints them: a whole list of each kind. */
function dump(...objects: { kind: string; apiVersion: string }[]): string {
  const clock = node('clock', { age: 0 });
  const all = [...objects, clock];
  const kinds = [...new Set(all.map(({ kind }) => kind))].sort(
    (a, b) => Number(b === 'Node') - Number(a === 'Node'),
  );
  const lists = kinds.map((kind) => {
    const items = all.filter((one) => one.kind === kind);
    return JSON.stringify(
      { kind: `${kind}List`, apiVersion: items[0]?.apiVersion, metadata: {}, items },
      null,
      4,
    );
  });
  const log = 'for container main of pod kube-system/clock ====';
  const line = `${new Date(NOW).toISOString()} started`;
  return [...lists, `==== START logs ${log}`, line, `==== END logs ${log}`, ''].join('\n');
}

const PLUGIN = 'fabric/wire';
const SELECTIVE = [
  node('worker-1', { labels: { net: 'on' } }),
  daemonSet(PLUGIN, { spec: { ...PLUGIN_SPEC, nodeSelector: { net: 'on' } } }),
  podOf(PLUGIN, { spec: PLUGIN_SPEC }),
];
const STOPPED_DNS = deployment('kube-system/coredns', { replicas: 0 });

export const CASES: CauseCase[] = [
  {
    cause: 'network/plugin-skips-node',
    fires: {
      'a new node without the label': [
        'proven',
        dump(...SELECTIVE, node('worker-2', { hasNetwork: false, age: 3 })),
      ],
    },
    silent: { 'a node that has a network by other means': dump(...SELECTIVE, node('worker-2')) },
  },
  {
    cause: 'network/cluster-dns-absent',
    fires: { 'CoreDNS scaled to zero': ['proven', dump(STOPPED_DNS)] },
    silent: {
      'another server in its place': dump(
        STOPPED_DNS,
        deployment('kube-system/kube-dns', { ready: 1 }),
      ),
    },
  },
];
