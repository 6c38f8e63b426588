import { signalEvidence } from '../../core/diagnosis/observation.js';
import { runsKubelet } from '../../core/snapshot/facts/host.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { formatDuration, MINUTE } from '../../core/support/time.js';
import { callOf, FAILED_CALL } from '../shared/failed-call/failed-call.js';
import { runtimeFailures } from '../shared/runtime-failures.js';
import { hostCheck } from './host-check.js';

/** A running kubelet calls its runtime, writes its lease and tries a sandbox every few seconds. */
const SEVERAL_RETRIES = MINUTE;
const RUNTIMES = /^(?:containerd|crio)$/;

// Otherwise a restart of containerd would take the blame for whatever fails in the next minutes.
const RECOVERY_CHECK = hostCheck(
  'calls-resumed',
  function* ({ name, isWorking, cluster }) {
    if (!isWorking) return;
    const failures: Record<string, readonly Signal[]> = {
      'call its container runtime': runtimeFailures(cluster),
      'give a pod its sandbox': [
        ...cluster.sightings('node/cgroup-driver-mismatch'),
        ...cluster.sightings('registry/sandbox-image-unavailable'),
      ],
      'write to the datastore': cluster.sightings('etcd/quota-exceeded'),
      'call the API server': cluster
        .signals(FAILED_CALL)
        .filter((signal) => callOf(signal, cluster).callee === 'api-server'),
    };
    for (const [action, signals] of Object.entries(failures)) {
      for (const signal of signals) {
        const { setting, origin, last } = signal;
        const isOwn =
          origin.node === name &&
          (runsKubelet(origin.program) || RUNTIMES.test(origin.program ?? ''));
        const quiet = cluster.now - (last.time ?? Infinity);
        if (setting !== 'log' || !isOwn || quiet < SEVERAL_RETRIES) continue;
        yield {
          symptom: `The kubelet could not ${action}`,
          signals: [signal],
          supersedes: [signal],
          evidence: [signalEvidence(signal)],
          contradictedBy: `the kubelet runs, and has not said so for ${formatDuration(quiet)}`,
        };
      }
    }
  },
  { signals: [FAILED_CALL] },
);

export default { checks: [RECOVERY_CHECK] };
