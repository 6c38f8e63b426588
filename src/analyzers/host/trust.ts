import type { Reading } from '../../core/diagnosis/check.js';
import { blameFor, holdingEvidence } from '../../core/diagnosis/links/observations.js';
import { proven, type Blame } from '../../core/diagnosis/observation.js';
import {
  causesOf,
  isSelfSigned,
  readRootsAsGo,
  sha256,
  verifyChain,
  type Certificate,
  type Distrusted,
} from '../../core/pki/index.js';
import { shortened } from '../../core/support/wording.js';
import { callCheck, type Call } from './calls.js';
import { note } from './host-check.js';

/** A CA that K3s or RKE2 made itself, and so publishes alone and as Go writes PEM. */
const GENERATED_CA = /^(?:k3s|rke2)-server-ca@\d+$/;

function servedEvidence({ contact, endpoint, source }: Call, certificates: Certificate[]) {
  return holdingEvidence({
    place: `the server ${endpoint}`,
    source: contact?.source ?? source,
    certificates,
  });
}

/** A cluster's own CA is learned while joining. Without it, only the name and the dates are judged. */
function rootsOf({ ca, chain, contact, client, alsoTrustsSystem }: Call) {
  const system = alsoTrustsSystem ? contact?.data.systemRoot : undefined;
  const roots = readRootsAsGo([ca, system].join('\n'));
  if (roots.length > 0 || client === 'rancher-system-agent') return { roots, isKnown: true };
  return { roots: chain.slice(-1), isKnown: false };
}

/** A cluster's CA signs the API server's certificate itself, so no intermediate can be missing. */
function wrongClusterCa({ source, endpoint, ca }: Call, verdict: Distrusted): Blame | undefined {
  if (!ca || !causesOf(verdict.reason).includes('tls/unknown-authority')) return undefined;
  const summary = `The kubelet's CA in ${source} is not the one that signed the certificate of ${endpoint}`;
  const fix = [
    `If ${endpoint} is the right server, put its cluster's CA in ${source} and restart the kubelet.`,
    'kubeadm: A node left over from an earlier cluster must be wiped and joined again. On a control-plane node that erases the CA keys and the etcd data, perhaps the last copy: back up /etc/kubernetes and /var/lib/etcd first, then run kubeadm reset.',
  ];
  const certainty = verdict.certainty === 'proven' ? 'proven' : 'likely';
  return { suspect: { cause: 'tls/unknown-authority', certainty, summary, fix } };
}

const trust = callCheck('server-trust', (call, { at, isPlanned }): Reading | undefined => {
  const { chain, caller, endpoint, source } = call;
  if (chain.length === 0) return undefined;
  const { roots, isKnown } = rootsOf(call);
  const verdict = verifyChain({ chain, roots, name: call.serverName ?? call.host, at });
  if (verdict.trusted) {
    if (!isPlanned || call.client !== 'planned') return undefined;
    const how = isKnown
      ? `is trusted by ${call.ca ? 'the given CA' : "this machine's roots"}`
      : "has the right name and dates; its CA is not among this machine's roots, so give --ca to check it";
    return note(`Server: ${endpoint} answers, and its certificate ${how}`);
  }
  const symptom = `${caller} does not trust ${endpoint}`;
  const summary = `${symptom}. ${verdict.explanation}`;
  const blame =
    (call.client === 'kubelet' && wrongClusterCa(call, verdict)) || blameFor(verdict, summary);
  const held = holdingEvidence({
    place: 'its CA bundle',
    source: call.client === 'planned' ? '--ca' : source,
    certificates: roots,
  });
  return {
    symptom: blame.suspect ? symptom : summary,
    evidence: [servedEvidence(call, chain), ...(isKnown ? [held] : [])],
    ...blame,
  };
});

const caHash = callCheck('ca-hash', (call) => {
  const { caHash: pinned, chain, endpoint } = call;
  const ca = chain.find((each) => GENERATED_CA.test(each.subject.commonName) && isSelfSigned(each));
  if (!pinned || !ca) return undefined;
  const actual = sha256(ca.pem);
  // Where the server publishes several certificates, the token pins the root's DER.
  if (pinned === actual || pinned === ca.fingerprint) return undefined;
  const summary = `The join token pins the CA ${shortened(pinned, 13)}, but that of ${endpoint} is ${shortened(actual, 13)}`;
  return {
    symptom: "The node refuses the server's CA",
    evidence: [servedEvidence(call, [ca])],
    suspect: proven('join/ca-hash-mismatch', summary),
  };
});

export default { checks: [trust, caHash] };
