import { likely, signalEvidence } from '../../core/diagnosis/observation.js';
import { JOIN_TARGET } from '../../core/snapshot/facts/host.js';
import { factsOn, hostCheck, isFrom } from './host-check.js';

// The message alone could also be about an old certificate. This node has never had one.
const tokenRefused = hostCheck(
  'bootstrap-token-refused',
  function* (host) {
    const { name, stage, cluster } = host;
    const signals = cluster
      .currentSightings('kubeadm-certificate-request-refused')
      .filter((signal) => isFrom(host, signal));
    if (stage !== 'joining' || signals.length === 0) return;
    for (const { source, data } of factsOn(host, JOIN_TARGET)) {
      if (data.client !== 'kubelet' || !data.tokenId) continue;
      const summary = `The API server refuses ${data.tokenId}, the bootstrap token of ${name}: it is expired, deleted or mistyped`;
      yield {
        symptom: 'The kubelet cannot ask for its first certificate',
        signals,
        supersedes: signals,
        evidence: [
          ...signals.map(signalEvidence),
          { source, excerpt: `has no other credential than ${data.tokenId}` },
        ],
        placeholders: { id: data.tokenId },
        suspect: likely('join/token-invalid', summary),
      };
    }
  },
  { facts: [JOIN_TARGET] },
);

const notWorking = hostCheck('not-working', function* ({ name, stage, isRunning, isPlanned }) {
  const hasStopped = stage === 'joined' && isRunning === false;
  if (isPlanned || (stage !== 'joining' && !hasStopped)) return;

  const excerpt = hasStopped
    ? 'has a kubelet credential, and no process that uses it'
    : 'is being set up as a node, and its kubelet has no credential yet';
  yield {
    symptom: hasStopped
      ? `${name} has joined a cluster, but its kubelet does not run`
      : `${name} has not joined a cluster`,
    evidence: [{ source: name, excerpt }],
    shows: 'host-not-working',
  };
});

const COMPLAINTS = {
  exit: 'exits',
  contact: 'cannot report to the API server',
  readiness: 'reports its Node as NotReady',
  serving: 'turns its callers away',
  pods: 'cannot start pods that the node needs',
};

const failing = hostCheck('failing', function* ({ name, complaints }) {
  for (const { source, data } of complaints) {
    yield {
      symptom: `The kubelet on ${name} ${COMPLAINTS[data.about]}`,
      evidence: [{ source, excerpt: data.excerpt }],
      shows: 'host-kubelet-complains',
    };
  }
});

export default { checks: [tokenRefused, notWorking, failing] };
