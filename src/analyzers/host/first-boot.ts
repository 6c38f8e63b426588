/** A machine that was to join by itself, and has not. */

import { superseding, type Reading } from '../../core/diagnosis/check.js';
import { differ, shortName } from '../../core/diagnosis/health/machines.js';
import { likely, signalEvidence, type Scope } from '../../core/diagnosis/observation.js';
import type { Cause } from '../../core/catalogue/cause.js';
import { JOIN_TARGET, SERVER_CONTACT, UNIT_STATE } from '../../core/snapshot/facts/host.js';
import { rungOf } from '../../core/catalogue/stages.js';
import { runtimeFailures } from '../shared/runtime-failures.js';
import { factsOn, hostCheck, isFrom, type HostView } from './host-check.js';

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

/** A fault of the machine, of the way to the API server, or of what a join needs there. */
function stopsKubeadm({ stage = 'add-ons' }: Cause, scope: Scope | undefined): boolean {
  const isBelowKubelet = stage !== undefined && rungOf(stage) < rungOf('kubelet');
  return isBelowKubelet || stage === 'join' || scope?.endpoint !== undefined;
}

function waitingJoin(host: HostView): Reading | undefined {
  if (!factsOn(host, JOIN_TARGET).some(({ data }) => data.client === 'kubeadm')) return undefined;
  const isAnswered = factsOn(host, SERVER_CONTACT).some(({ data }) => !data.failure);
  return {
    symptom: `kubeadm join on ${host.name} has not got as far as the kubelet`,
    shows: isAnswered ? 'join-waits-at-reachable-server' : 'kubeadm-join-hangs',
  };
}

/** Every kubelet says so until kubeadm has run, so whatever stopped kubeadm is the cause. */
function* notConfigured(host: HostView): Iterable<Reading> {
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
    ...(waitingJoin(host) ?? { suspect: likely('node/kubelet-not-configured', summary) }),
    followsFrom: ({ scope }, cause) =>
      stopsKubeadm(cause, scope) && !differ(shortName(scope?.node), shortName(name)),
  };
}

const EARLY_WARNING =
  /WARNING: Couldn't create the interface.*\/run\/containerd\/containerd\.sock: connect/;

/** kubeadm can be run before containerd has started, and then only warns. */
function* runtimeCameUp(host: HostView): Iterable<Reading> {
  const unit = factsOn(host, UNIT_STATE).find(({ data }) => data.unit === 'containerd');
  if (unit?.data.active !== 'active') return;
  for (const signal of runtimeFailures(host.cluster)) {
    if (!isFrom(host, signal) || !EARLY_WARNING.test(signal.last.excerpt)) continue;
    yield {
      symptom: 'kubeadm could not call containerd',
      ...superseding(signal),
      signals: [signal],
      contradictedBy: `containerd runs on ${host.name} now`,
    };
  }
}

const reads = { facts: [JOIN_TARGET, SERVER_CONTACT] };

export default {
  checks: [
    failedModule,
    hostCheck('runtime-came-up', runtimeCameUp, { facts: [UNIT_STATE] }),
    hostCheck('not-configured', notConfigured, reads),
  ],
};
