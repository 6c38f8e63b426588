import { shortName } from '../../core/diagnosis/health/machines.js';
import type { Doubt, HealthCheck } from '../../core/diagnosis/health/sign.js';
import { UNFINISHED } from '../../core/snapshot/facts/unfinished.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { isReady } from '../../core/snapshot/objects.js';
import { step } from '../../core/support/steps.js';

const BOOTSTRAP: Doubt = {
  type: 'doubt',
  what: 'The log bundle does not show that the bootstrap completed',
  next: [
    step(
      "Wait for its outcome, and add the installer's own log",
      'openshift-install wait-for bootstrap-complete',
      'unstick diagnose .openshift_install.log log-bundle-*.tar.gz',
    ),
  ],
};

function joinOf(node: string): Doubt {
  return {
    type: 'doubt',
    what: `The archive does not show that ${node} became Ready`,
    next: [step('Ask the cluster', 'kubectl get nodes,csr -o yaml | unstick diagnose -')],
  };
}

/** Machines and their runtimes work long before there is a node, or a cluster. */
const UNFINISHED_CHECK: HealthCheck = {
  id: 'nodes.unfinished',
  reads: { kinds: [NODE], facts: [UNFINISHED] },
  *run(cluster) {
    const ready = new Set(
      cluster
        .objects(NODE)
        .filter(isReady)
        .map(({ name }) => shortName(name)),
    );
    for (const { data } of cluster.facts(UNFINISHED)) {
      if (data.task === 'bootstrap') yield BOOTSTRAP;
      else if (!ready.has(shortName(data.node))) yield joinOf(data.node ?? 'the node');
    }
  },
};

export default { health: [UNFINISHED_CHECK] };
