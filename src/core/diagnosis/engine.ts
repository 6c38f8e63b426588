import type { ClusterSnapshot, Gap, Snapshot } from '../snapshot/snapshot.js';
import { unique } from '../support/collections.js';
import { withoutPause, type Pausable } from '../support/pausable.js';
import { formatTime, resolveMoment, type Moment } from '../support/time.js';
import { ClusterIndex } from './cluster-index.js';
import type { ViewContext } from './cluster-view.js';
import { coverageGaps } from './engine/coverage-gaps.js';
import { toFinding, toHistory, toRecovered } from './engine/entries.js';
import { observeInSteps, type Observed } from './engine/observe.js';
import { rank } from './engine/ranking.js';
import { settlingIn, standingOf } from './engine/standing.js';
import { withUnreadNodes } from './engine/unread-nodes.js';
import { toFailure, toUnexplained } from './failures/entries.js';
import { groupFailures } from './failures/grouping.js';
import { withoutGuesses } from './failures/guesses.js';
import { troubleLead } from './failures/leads.js';
import { weighedByWording } from './failures/weights.js';
import { healthInSteps, type Health } from './health/index.js';
import type { Knowledge } from './knowledge.js';
import { summariseTrust } from './links/summary.js';
import { verdictOf } from './outcome.js';
import { toOffer, withFixCommand, type Offer } from './remedies/offers.js';
import type { CheckedCluster, Report, ReportedGap } from './report.js';

type Seen = Observed & Health & { cluster: ClusterIndex };

function toChecked(cluster: ClusterSnapshot, at: Moment | undefined): CheckedCluster {
  return {
    name: cluster.name,
    time: formatTime(resolveMoment(at, cluster.now)),
    objects: cluster.objects.length,
    logLines: cluster.logLines,
    facts: cluster.facts.length,
  };
}

function* look(cluster: ClusterIndex, knowledge: Knowledge, context: ViewContext): Pausable<Seen> {
  const observed = yield* observeInSteps(cluster, knowledge, context);
  const health = yield* healthInSteps(cluster, knowledge.health, context, observed.harmless);
  const signs = health.signs.filter(
    (sign) => sign.type !== 'trouble' || !observed.isOutdated(sign.subject),
  );
  return { cluster, ...observed, ...health, signs, gaps: [...observed.gaps, ...health.gaps] };
}

function gapsIn({ cluster, gaps }: Seen, knowledge: Knowledge, isHealthy: boolean): ReportedGap[] {
  const { name, input } = cluster.snapshot;
  // A failure asks for what it needs. Only "healthy" must say what a paste leaves out.
  const unseen = input !== 'paste' || isHealthy ? coverageGaps(cluster, knowledge.checks) : [];
  const own = cluster.snapshot.gaps.filter(({ hidesNode }) => !hidesNode);
  return [...own, ...gaps, ...unseen].map((gap) => toReported(gap, name));
}

function toReported({ what, reason, remedy }: Gap, cluster: string): ReportedGap {
  return { cluster, what, reason, remedy };
}

/** They come first, as a report shows only a few gaps. */
function hiddenNodesIn({ cluster: { snapshot } }: Seen): ReportedGap[] {
  return snapshot.gaps
    .filter(({ hidesNode }) => hidesNode)
    .map((gap) => toReported(gap, snapshot.name));
}

/** Where it stops, and why. */
function explain(seen: Seen[], knowledge: Knowledge) {
  const troubles = seen.flatMap(({ signs, cluster }) =>
    signs.flatMap((sign) =>
      sign.type === 'trouble' && !sign.isYoung ? troubleLead(sign, cluster) : [],
    ),
  );
  const present = seen.flatMap((each) => each.present);
  const symptoms = weighedByWording(withoutGuesses(present, troubles, knowledge), troubles);
  const roots = rank(symptoms);
  const findings = new Map(roots.map((root) => [root, toFinding(root)]));
  const failures = new Map(
    groupFailures(troubles, symptoms, roots).map((group) => [
      group,
      toFailure(group, group.root && findings.get(group.root)),
    ]),
  );
  const unread = withUnreadNodes(seen, [...failures.values()], [...findings.values()]);
  return {
    ...unread,
    findings: [...findings.values()],
    unexplained: toUnexplained([...failures], roots),
    offers: [...findings].flatMap(([root, finding]) => {
      if (root.backedBy) return toOffer(root.backedBy, toFinding(root.backedBy));
      return finding.certainty === 'possible' ? [] : toOffer(root, finding);
    }),
  };
}

export interface Examination {
  report: Report;
  /** For the proven and likely findings, in the report's order. */
  offers: Offer[];
}

/** Stops after each check. It works out no remedy, so no finding names the `fix` command. */
export function* examineInSteps(
  snapshot: Snapshot,
  knowledge: Knowledge,
  at?: Moment,
): Pausable<Examination> {
  const clusters = snapshot.clusters.map(
    (cluster) => new ClusterIndex(cluster, knowledge.catalogue),
  );
  const seen: Seen[] = [];
  const context = { clusters, at };
  for (const cluster of clusters) seen.push(yield* look(cluster, knowledge, context));

  const { failures, findings, unexplained, gaps, offers } = explain(seen, knowledge);
  const trust = summariseTrust(seen, at);
  const { working, doubts } = standingOf(seen, trust.links, failures.length > 0);
  const verdict = verdictOf({ failures, findings, working, doubts });
  const report: Report = {
    schemaVersion: 1,
    verdict,
    failures,
    findings,
    unexplained,
    working,
    doubts,
    settling: settlingIn(seen, findings),
    history: [...toHistory(seen.flatMap(({ past }) => past)), ...seen.flatMap(toRecovered)],
    gaps: [
      ...seen.flatMap(hiddenNodesIn),
      ...gaps,
      ...seen.flatMap((each) => gapsIn(each, knowledge, verdict === 'healthy')),
    ],
    notes: unique(seen.flatMap(({ notes }) => notes)),
    checked: snapshot.clusters.map((cluster) => toChecked(cluster, at)),
    ...trust,
  };
  return { report, offers };
}

/** The whole diagnosis, as a pure function of the Snapshot. */
export function examine(snapshot: Snapshot, knowledge: Knowledge, at?: Moment): Examination {
  const { report, offers } = withoutPause(examineInSteps(snapshot, knowledge, at));
  const live = snapshot.clusters.filter(({ input }) => input === 'live').map(({ id }) => id);
  const findings = report.findings.map((finding) => {
    const offer = offers.find((one) => one.finding === finding);
    return offer && live.includes(offer.cluster) ? withFixCommand(offer) : finding;
  });
  return { report: { ...report, findings }, offers };
}

export function diagnoseSnapshot(snapshot: Snapshot, knowledge: Knowledge, at?: Moment): Report {
  return examine(snapshot, knowledge, at).report;
}
