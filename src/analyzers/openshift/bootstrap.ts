import type { HealthCheck } from '../../core/diagnosis/health/sign.js';
import { UNFINISHED_BOOTSTRAP } from '../../core/snapshot/facts/unfinished-bootstrap.js';
import { step } from '../../core/support/steps.js';

/** Machines may run and nodes be Ready long before there is a cluster. */
const BOOTSTRAP: HealthCheck = {
  id: 'openshift.bootstrap',
  reads: { facts: [UNFINISHED_BOOTSTRAP] },
  *run(cluster) {
    if (cluster.facts(UNFINISHED_BOOTSTRAP).length === 0) return;
    yield {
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
  },
};

export default { health: [BOOTSTRAP] };
