/** Kubernetes' version skew policy, for what runs now. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { possible, proven, type Observation } from '../../core/diagnosis/observation.js';
import { API_SERVER } from '../../core/snapshot/facts/probes.js';
import { NODE, POD } from '../../core/snapshot/kinds.js';
import { conditionOf, labelOf } from '../../core/snapshot/objects.js';
import { groupBy } from '../../core/support/collections.js';
import { listed } from '../../core/support/wording.js';
import { supportedLag } from '../upgrade/known/releases.js';
import { apiServers, kubelets, podsOf, type Running } from '../upgrade/running.js';

const CAUSE = 'upgrade/version-skew';

/** A virtual kubelet reports a version that says nothing of its code. */
function realKubelets(cluster: ClusterView): Running[] {
  return kubelets(cluster).filter(({ subject }) => {
    const node = cluster.object(NODE, subject.name);
    return node && labelOf(node, 'type') !== 'virtual-kubelet';
  });
}

const PROGRAMS = [
  { program: 'the kubelet', kind: NODE, find: realKubelets },
  {
    program: 'kube-proxy',
    kind: POD,
    find: (cluster: ClusterView) => podsOf('kube-proxy', cluster),
  },
];

function breach({ version: { minor } }: Running, server: Running): string | undefined {
  const lag = server.version.minor - minor;
  const allowed = supportedLag(minor);
  if (lag < 0) return 'newer than';
  return lag > allowed ? `${lag} minor versions, more than ${allowed}, behind` : undefined;
}

function* skewed(cluster: ClusterView): Iterable<Observation> {
  // While the control plane is being upgraded, its newest member is the measure.
  const server = apiServers(cluster).at(-1);
  if (!server || server.isInferred) return;
  for (const { program, kind, find } of PROGRAMS) {
    const outside = find(cluster).filter((running) => breach(running, server));
    for (const alike of groupBy(outside, ({ version }) => version.text).values()) {
      const names = listed(alike.map(({ subject }) => subject.name));
      const distance = `${breach(alike[0], server)} the API server's ${server.version.text}`;
      const summary = `Version skew: ${program} (${names}) is ${alike[0].version.text}, ${distance}`;
      for (const { subject, evidence } of alike) {
        const seen = {
          symptom: `${subject.name} runs a version that the API server does not support`,
          subject,
          evidence: [...evidence, ...server.evidence],
        };
        yield { ...seen, severity: 'warning', suspect: proven(CAUSE, summary) };
        // Skew is mostly harmless, so of a failure beside it, it is only one suspect.
        const object = cluster.object(kind, subject.name, subject.namespace);
        const ready = object && conditionOf(object, 'Ready');
        if (ready?.status === 'False' && !cluster.isYoung(ready.since))
          yield { ...seen, suspect: possible(CAUSE, summary) };
      }
    }
  }
}

const SKEW_CHECK: Check = {
  id: 'join.version-skew',
  reads: { kinds: [NODE, POD], facts: [API_SERVER] },
  run: skewed,
};

export default { checks: [SKEW_CHECK] };
