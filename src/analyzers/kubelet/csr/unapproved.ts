import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  nodeSubject,
  objectEvidence,
  objectSubject,
  type Observation,
} from '../../../core/diagnosis/observation.js';
import type { Certainty } from '../../../core/diagnosis/report.js';
import { CSR, NODE } from '../../../core/snapshot/kinds.js';
import { conditionOf, isReady } from '../../../core/snapshot/objects.js';
import { groupBy, unique } from '../../../core/support/collections.js';
import { formatDuration, HOUR } from '../../../core/support/time.js';
import { counted, listed } from '../../../core/support/wording.js';
import { FAILED_CALL } from '../../shared/failed-call/failed-call.js';
import { APPROVAL_READS, approvalRemedies } from '../approval/remedy.js';
import { callsMeetingNoCertificate } from '../serving-certificate.js';
import type { KubeletRequest } from './classify.js';
import { areAgesUnknown, seriesIn, type RequestSeries } from './series.js';
import { APPROVER_KINDS, clusterObstacle, ownObstacle, type Obstacle } from './why-unapproved.js';

/** A kubelet that is still waiting files a new request every 15 minutes. */
const STOPPED_ASKING = HOUR;

interface Waiting extends RequestSeries {
  cause: 'csr/serving-unapproved' | 'csr/client-unapproved';
  certainty: Certainty;
  severity: 'error' | 'warning';
  /** Ends the summary. */
  remark: string;
  obstacle?: Obstacle;
  contradictedBy?: string;
}

function hasStoppedAsking({ filedAt }: KubeletRequest, cluster: ClusterView): boolean {
  return cluster.input !== 'paste' && cluster.now - (filedAt ?? cluster.now) > STOPPED_ASKING;
}

/** Pending requests are kept for a day, and outlive the node or the issued request that followed. */
function whyMoot({ newest }: RequestSeries, cluster: ClusterView): string | undefined {
  if (!newest.node || !hasStoppedAsking(newest, cluster)) return undefined;
  const node = cluster.object(NODE, newest.node);
  const isJoining = newest.purpose === 'client' && !newest.requester?.startsWith('system:node:');
  if (isJoining) return isReady(node) ? `node ${newest.node} is Ready now` : undefined;
  return !node && cluster.hasAll(NODE) ? `node ${newest.node} no longer exists` : undefined;
}

function whileYoung(waiting: Waiting, cluster: ClusterView): Waiting {
  if (areAgesUnknown(cluster)) {
    const remark = `${waiting.remark}; the input does not say for how long`;
    return { ...waiting, certainty: 'likely', remark };
  }
  const remark = ', but for under two minutes: an approver may yet act';
  return { ...waiting, certainty: 'possible', severity: 'warning', remark };
}

function assess(series: RequestSeries, cluster: ClusterView, shared?: Obstacle): Waiting {
  const { newest, unanswered } = series;
  const isClient = newest.purpose === 'client';
  const denial = conditionOf(newest.object, 'Denied');
  const obstacle = denial
    ? { reason: `the newest was denied (${denial.message ?? denial.reason ?? 'no reason given'})` }
    : (shared ?? ownObstacle(cluster, series));
  const failsToServe =
    cluster.currentSightings('kubelet-without-certificate').length > 0 ||
    callsMeetingNoCertificate(cluster).length > 0;
  const waiting: Waiting = {
    ...series,
    cause: isClient ? 'csr/client-unapproved' : 'csr/serving-unapproved',
    // Client renewals are approved by default, so a node's own Pending request is rarely one.
    certainty: newest.purpose === 'undetermined' && !failsToServe ? 'likely' : 'proven',
    severity: 'error',
    remark: obstacle ? `, and ${obstacle.reason}` : '',
    obstacle,
    contradictedBy: whyMoot(series, cluster),
  };

  if (cluster.isYoung(unanswered.at(-1)?.filedAt)) return whileYoung(waiting, cluster);
  if (!isReady(cluster.object(NODE, newest.node ?? ''))) return waiting;
  // The node is Ready, so its present client certificate still holds.
  if (isClient) return { ...waiting, severity: 'warning' };
  if (failsToServe || !hasStoppedAsking(newest, cluster)) return waiting;
  const remark =
    ', but none is from the last hour: a later one may have been issued and cleaned up';
  const severity = cluster.input === 'live' ? 'warning' : 'error';
  return { ...waiting, certainty: 'possible', severity, remark };
}

function summaryOf(alike: [Waiting, ...Waiting[]]): string {
  const count = alike.reduce((sum, { unanswered }) => sum + unanswered.length, 0);
  const askers = unique(
    alike.map(({ newest }) => newest.node ?? newest.requester ?? newest.object.name),
  );
  const [{ newest, remark }] = alike;
  const sort = newest.purpose === 'undetermined' ? 'kubelet' : `kubelet ${newest.purpose}`;
  const requests = counted(count, `${sort} certificate request`);
  return `${requests} from ${listed(askers)} ${count === 1 ? 'is' : 'are'} not approved${remark}`;
}

function toObservation(waiting: Waiting, summary: string, cluster: ClusterView): Observation {
  const { newest, cause, certainty, severity, obstacle, contradictedBy } = waiting;
  const waited = cluster.now - (newest.filedAt ?? cluster.now);
  const age = waited > 0 ? ` after ${formatDuration(waited)}` : '';
  const claim = `of ${newest.requester ?? 'a kubelet'} is ${newest.state}${age}`;
  const remedies =
    newest.purpose === 'serving' ? approvalRemedies(cluster, newest.object) : undefined;
  return {
    symptom: `${newest.node ? `Node ${newest.node}` : 'A joining node'} waits for a certificate`,
    subject: newest.node ? nodeSubject(newest.node) : objectSubject(newest.object),
    evidence: [objectEvidence(newest.object, claim), ...(obstacle?.evidence ?? [])],
    suspect: { cause, certainty, summary, remedies, fix: obstacle?.fix },
    shows: newest.purpose === 'undetermined' ? 'kubelet-request-pending' : undefined,
    placeholders: { csr: newest.object.name },
    severity,
    contradictedBy,
  };
}

const UNAPPROVED_CHECK: Check = {
  id: 'kubelet.unapproved-requests',
  reads: {
    kinds: [...APPROVAL_READS.kinds, ...APPROVER_KINDS],
    facts: APPROVAL_READS.facts,
    signals: [FAILED_CALL],
  },
  needs: { topic: 'kubelet certificate requests', kinds: [CSR] },
  *run(cluster) {
    const all = seriesIn(cluster);
    const shared = clusterObstacle(cluster, all);
    const waiting = all
      .filter(({ newest }) => newest.state === 'pending' || newest.state === 'denied')
      .map((series) => assess(series, cluster, shared));
    const groups = groupBy(waiting, ({ cause, certainty, severity, contradictedBy }) =>
      [cause, certainty, severity, !contradictedBy].join(),
    );
    for (const alike of groups.values()) {
      const summary = summaryOf(alike);
      for (const item of alike) yield toObservation(item, summary, cluster);
    }
  },
};

export default { checks: [UNAPPROVED_CHECK] };
