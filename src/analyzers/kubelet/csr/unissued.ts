import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  likely,
  objectSubject,
  possible,
  proven,
  type Observation,
  type Suspect,
} from '../../../core/diagnosis/observation.js';
import { CSR, POD } from '../../../core/snapshot/kinds.js';
import { conditionOf, createdAt, type KubeObject } from '../../../core/snapshot/objects.js';
import { SECOND } from '../../../core/support/time.js';
import { counted, listed } from '../../../core/support/wording.js';
import { controllerManagers, flagsOf, managersWithout } from '../../join/controllers.js';
import { aboutObject, noteAbout } from '../../shared/observations.js';
import { classifyRequest, signerOf, stateOf } from './classify.js';
import { areAgesUnknown, seriesIn } from './series.js';

const CAUSE = 'csr/signer-not-issuing';
const SIGNING_CA = /^--cluster-signing-[a-z-]*cert-file/;
/** Any other signer would have answered by then. */
const SIGNED_WITHIN = 20 * SECOND;
const USER_SIGNER = 'kubernetes.io/kube-apiserver-client';

function approvedAt(csr: KubeObject): number | undefined {
  return conditionOf(csr, 'Approved')?.since ?? createdAt(csr);
}

function unissued(csr: KubeObject, suspect: Suspect): Observation {
  return {
    symptom: 'An approved request has no certificate',
    ...aboutObject(csr, 'is Approved, and neither issued nor Failed'),
    suspect,
    placeholders: { csr: csr.name },
  };
}

function approvedInVain(csr: KubeObject): Observation {
  return unissued(csr, likely(CAUSE, `Request ${csr.name} is approved and not issued`));
}

/** Others' requests to the controller manager show that it does not sign, unless it signs some. */
function strangerLeftWaiting(cluster: ClusterView): KubeObject | undefined {
  const csrs = cluster.objects(CSR);
  const issuing = new Set(csrs.filter((csr) => stateOf(csr) === 'issued').map(signerOf));
  return csrs.find((csr) => {
    if (stateOf(csr) !== 'approved' || classifyRequest(csr)) return false;
    const signer = signerOf(csr);
    // Old requests name no signer, and all went to the same one.
    const isIdle = signer ? signer === USER_SIGNER && !issuing.has(signer) : issuing.size === 0;
    return isIdle && (!cluster.isYoung(approvedAt(csr)) || areAgesUnknown(cluster));
  });
}

/** A setting that no waiting will mend. */
function whyNotSigning(cluster: ClusterView): string | undefined {
  if (managersWithout('csrsigning', cluster).length > 0) {
    return "the controller manager's --controllers leaves out csrsigning";
  }
  const flags = controllerManagers(cluster).map(flagsOf);
  const lacksCa = (own: string[]) => own.length > 0 && !own.some((flag) => SIGNING_CA.test(flag));
  if (flags.length === 0 || !flags.every(lacksCa)) return undefined;
  return 'the controller manager has no --cluster-signing-cert-file';
}

function* approvedWithoutCertificate(csrs: KubeObject[], cluster: ClusterView) {
  const reason = csrs.length > 0 ? whyNotSigning(cluster) : undefined;
  const isOverdue = (since = 0) =>
    reason ? cluster.now - since > SIGNED_WITHIN : !cluster.isYoung(since);
  const overdue = csrs.filter((csr) => isOverdue(approvedAt(csr)));
  const names = listed(overdue.map(({ name }) => name));
  const summary = `The signer has issued nothing for ${counted(overdue.length, 'approved kubelet request')}: ${names}${reason ? `, as ${reason}` : ''}`;
  for (const csr of overdue) yield unissued(csr, proven(CAUSE, summary));

  for (const csr of overdue.length === 0 ? csrs : []) {
    if (areAgesUnknown(cluster)) {
      yield approvedInVain(csr);
      continue;
    }
    const young = `Request ${csr.name} has no certificate yet, but was approved under two minutes ago`;
    yield { ...unissued(csr, possible(CAUSE, young)), severity: 'warning' as const };
  }
}

function rejectedBySigner(csr: KubeObject): Observation {
  const { reason, message } = conditionOf(csr, 'Failed') ?? {};
  const why = message ?? reason ?? 'it is marked Failed';
  return noteAbout(objectSubject(csr), `The signer rejected kubelet request ${csr.name}: ${why}`);
}

const unissuedRequests: Check = {
  id: 'kubelet.unissued-requests',
  reads: { kinds: [CSR, POD] },
  *run(cluster) {
    const series = seriesIn(cluster);
    const approved = series.flatMap(({ unanswered }) =>
      unanswered.filter(({ state }) => state === 'approved').map(({ object }) => object),
    );
    yield* approvedWithoutCertificate(approved, cluster);

    const failed = series.find(({ newest }) => newest.state === 'failed');
    if (failed) yield rejectedBySigner(failed.newest.object);

    const stranger = strangerLeftWaiting(cluster);
    // It keeps no node from joining, so it is an error only as somebody's complaint.
    const severity = cluster.input === 'paste' ? 'error' : 'warning';
    if (stranger) yield { ...approvedInVain(stranger), severity };
  },
};

export default { checks: [unissuedRequests] };
