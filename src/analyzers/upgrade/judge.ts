/** A diagnosis of what runs now, and with it all that would stop the step to the target. */

import type { Check } from '../../core/diagnosis/check.js';
import { ClusterIndex } from '../../core/diagnosis/cluster-index.js';
import { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { diagnoseSnapshot } from '../../core/diagnosis/engine.js';
import type { Knowledge } from '../../core/diagnosis/knowledge.js';
import { verdictOf } from '../../core/diagnosis/outcome.js';
import type { Finding, Report, ReportedDoubt, ReportedGap } from '../../core/diagnosis/report.js';
import { NODE } from '../../core/snapshot/kinds.js';
import type { Snapshot } from '../../core/snapshot/snapshot.js';
import { uniqueBy } from '../../core/support/collections.js';
import { step as command } from '../../core/support/steps.js';
import { listed } from '../../core/support/wording.js';
import { defectsOf } from './defects.js';
import { UPGRADE_READS } from './reads.js';
import { RULES } from './rules/index.js';
import type { Rule } from './rules/rule.js';
import type { Running } from './running.js';
import { mismatchOf, stepOf, withCompanions, type Step } from './step.js';
import { PRODUCTS, type Target } from './target.js';

/** A cluster whose version is known. */
interface Upgrade {
  cluster: ClusterView;
  step: Step;
  from: Running;
}

function applies(rule: Rule, step: Step, cluster: ClusterView): boolean {
  return rule.applies?.(step, cluster) ?? true;
}

function toCheck(rule: Rule, target: Target): Check {
  return {
    id: `upgrade: ${rule.topic}`,
    reads: UPGRADE_READS,
    run(cluster) {
      const step = stepOf(target, cluster);
      return step && applies(rule, step, cluster) ? rule.run(cluster, step) : [];
    },
  };
}

function stepName({ step, from }: Upgrade): string {
  return `the upgrade from ${from.version.text} to ${step.name}`;
}

function coverageOf(upgrade: Upgrade): { note: string; gaps: ReportedGap[] } {
  const { cluster, step } = upgrade;
  const rules = RULES.filter((rule) => applies(rule, step, cluster));
  const gaps = rules.flatMap((rule) => rule.gaps?.(cluster, step) ?? []);
  const checked = rules
    .map(({ topic }) => topic)
    .filter((topic) => !gaps.some(({ what }) => what === topic));
  return {
    note: `Checked for ${stepName(upgrade)}: ${listed([...checked, 'known defects'], Infinity)}`,
    gaps: gaps.map((gap) => ({ cluster: cluster.name, ...gap })),
  };
}

/** Machines and files may stand beside a cluster. By themselves they cannot pass. */
function doubtsOf(views: ClusterView[], target: Target): ReportedDoubt[] {
  const withNodes = views.filter((view) => view.objects(NODE).length > 0);
  const next = [
    command(
      'Run it on the cluster',
      `unstick preflight --upgrade ${target.product}=${target.version.text}`,
    ),
  ];
  return (withNodes.length > 0 ? withNodes : views.slice(0, 1)).flatMap((view): ReportedDoubt[] => {
    const cluster = view.name;
    const mismatch = mismatchOf(target, view);
    if (mismatch) return [{ cluster, what: mismatch, next: [] }];
    if (!withCompanions(view).some((each) => stepOf(target, each)?.from)) {
      const what = `The input does not show which version of ${PRODUCTS[target.product].name} runs now, so the upgrade cannot be judged`;
      return [{ cluster, what, next }];
    }
    const what = 'The input shows no Node, so the upgrade cannot be judged';
    return withNodes.length === 0 && target.product !== 'rancher' ? [{ cluster, what, next }] : [];
  });
}

function viewsOf({ clusters: all }: Snapshot, { catalogue }: Knowledge): ClusterView[] {
  const clusters = all.map((cluster) => new ClusterIndex(cluster, catalogue));
  return clusters.map((index) => new ClusterView(index, UPGRADE_READS, { clusters }));
}

/** The defects of a release that cannot be reached are of no interest yet. */
function isWrongStep({ cause }: Finding): boolean {
  return /minor-skipped|downgrade-refused|upgrade-path-unsupported/.test(cause);
}

export function judgeUpgrade(snapshot: Snapshot, knowledge: Knowledge, target: Target): Report {
  const checks = RULES.map((rule) => toCheck(rule, target));
  const present = diagnoseSnapshot(snapshot, knowledge.including({ checks }));
  const views = viewsOf(snapshot, knowledge);
  const upgrades = views.flatMap((cluster): Upgrade[] => {
    const step = stepOf(target, cluster);
    return step?.from ? [{ cluster, step, from: step.from }] : [];
  });
  const coverage = upgrades.map(coverageOf);
  const defects = present.findings.some(isWrongStep)
    ? []
    : upgrades.flatMap(({ cluster, step }) => defectsOf(cluster, step));
  const isFound = ({ cause }: Finding) => present.findings.some((each) => each.cause === cause);
  const doubts = doubtsOf(views, target);
  const isFailing = present.verdict === 'failing';
  const isClear = !isFailing && doubts.length === 0 && present.verdict === 'healthy';
  const clear = upgrades.map((upgrade) => ({
    cluster: upgrade.cluster.name,
    what: `nothing that was checked stops ${stepName(upgrade)}`,
  }));
  const report = {
    ...present,
    findings: [
      ...present.findings,
      ...uniqueBy(defects, ({ cause }) => cause).filter((each) => !isFound(each)),
    ],
    working: [...(isClear ? clear : []), ...present.working],
    doubts: [...doubts, ...present.doubts],
    // A failing report does not lead with its doubts.
    notes: [
      ...(isFailing ? doubts.map(({ what }) => what) : []),
      ...coverage.map(({ note }) => note),
      ...present.notes,
    ],
    gaps: [...coverage.flatMap(({ gaps }) => gaps), ...present.gaps],
  };
  return { ...report, verdict: verdictOf(report) };
}
