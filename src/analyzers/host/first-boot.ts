/** A machine that was to join by itself, and has not. */

import { superseding } from '../../core/diagnosis/check.js';
import { differ, shortName } from '../../core/diagnosis/health/machines.js';
import { likely, signalEvidence } from '../../core/diagnosis/observation.js';
import { rungOf } from '../../core/catalogue/stages.js';
import { hostCheck, isFrom } from './host-check.js';

const failedModule = hostCheck('cloud-init-module', function* (host) {
  const { name, stage, cluster } = host;
  if (stage !== 'joining') return;
  for (const signal of cluster.currentSightings('boot/cloud-init-failed')) {
    const { module } = signal.values;
    if (!module || !isFrom(host, signal)) continue;
    const summary = `cloud-init's module ${module} failed on ${name}, which has not joined since`;
    yield {
      symptom: `cloud-init's module ${module} failed`,
      ...superseding(signal),
      signals: [signal],
      suspect: likely('boot/cloud-init-failed', summary),
      // A rule that knows why the module failed says more.
      follows: 'user-script-failed',
    };
  }
});

/** Every kubelet says so until kubeadm has run, so whatever stopped kubeadm is the cause. */
const notConfigured = hostCheck('not-configured', function* (host) {
  const { name, stage, cluster } = host;
  const signals = cluster
    .currentSightings('node/kubelet-not-configured')
    .filter((signal) => isFrom(host, signal) && signal.last.excerpt.includes('config.yaml'));
  const hasGotFurther = cluster.sightings('kubelet-got-further').some((one) => isFrom(host, one));
  if (stage !== 'joining' || signals.length === 0 || hasGotFurther) return;
  const summary = `/var/lib/kubelet/config.yaml is missing on node ${name}: kubeadm init or join has not run there, or stopped early`;
  yield {
    symptom: `The kubelet on ${name} waits for kubeadm to write its configuration`,
    signals,
    supersedes: signals,
    evidence: signals.map(signalEvidence),
    suspect: likely('node/kubelet-not-configured', summary),
    followsFrom: ({ scope }, cause) =>
      rungOf(cause.stage) < rungOf('kubelet') && !differ(shortName(scope.node), shortName(name)),
  };
});

export default { checks: [failedModule, notConfigured] };
