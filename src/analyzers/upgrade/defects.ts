/** The catalogue's defects that a step brings. Nothing shows that they will strike, so they only warn. */

import satisfies from 'semver/functions/satisfies.js';
import { FREQUENCIES, type Cause } from '../../core/catalogue/cause.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import type { Finding } from '../../core/diagnosis/report.js';
import { textAt } from '../../core/snapshot/fields.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { step as command } from '../../core/support/steps.js';
import { listed } from '../../core/support/wording.js';
import type { Running } from './running.js';
import { PROGRAM_SETTINGS } from './settings/fact.js';
import type { Step } from './step.js';
import { isKubernetes } from './target.js';
import type { Version } from './version.js';

const MOST_DEFECTS = 3;
const LATEST_PATCH = 999;
/** These strike as a cluster or a machine is first set up. */
const OF_INSTALLS = ['machine', 'boot', 'install', 'join'];
/** A defect whose id has one of these words needs a cluster that shows the word too. */
const SETTING_WORD =
  /\b(?:aws|azure|eks|nutanix|okd|rhel|windows|nvidia|zfs|harvester|elemental|kubeadm|kube-vip|cluster-api)\b/g;

function release({ major, minor, patch = LATEST_PATCH }: Version): string {
  return `${major}.${minor}.${patch}`;
}

/** A range may start a release early, to cover a cluster that is halfway through its upgrade. */
function namesOnlyOthers(title: string, { major, minor }: Version): boolean {
  const named: string[] = title.match(/(?<![\d.])\d\.\d+/g) ?? [];
  return named.length > 0 && !named.includes(`${major}.${minor}`);
}

function isBroughtBy(step: Step, from: Version, { affects = [], stage = 'upgrade', title }: Cause) {
  const products = isKubernetes(step.product)
    ? [step.product, 'kubernetes', 'kubeadm']
    : [step.product];
  const ranges = affects.filter(({ product }) => products.includes(product));
  const has = (version: Version) =>
    ranges.some(({ versions }) => satisfies(release(version), versions));
  if (!has(step.version)) return false;
  if (stage !== 'upgrade')
    return !has(from) && !OF_INSTALLS.includes(stage) && !namesOnlyOthers(title, step.version);
  if (step.product !== 'harvester') return true;
  // Harvester's ranges span an upgrade, from the release that it leaves to the one that it reaches.
  return has(from) && !has({ ...step.version, minor: step.version.minor + 1, patch: 0 });
}

/** The words by which the cluster shows what it is built on. */
function marksOf(cluster: ClusterView, step: Step, from: Version): string {
  const ofNodes = cluster
    .objects(NODE)
    .flatMap(({ body }) => [
      textAt(body, 'spec.providerID')?.split(':')[0],
      textAt(body, 'status.nodeInfo.operatingSystem'),
      textAt(body, ['metadata', 'labels', 'node.openshift.io/os_id']),
    ]);
  const programs = cluster.facts(PROGRAM_SETTINGS).map(({ data }) => data.program);
  const names = cluster.allObjects().flatMap(({ kind, name }) => (kind === 'Pod' ? name : []));
  return [step.product, from.text, ...ofNodes, ...programs, ...names].join(' ');
}

function weightOf({ stage, frequency }: Cause): number {
  return FREQUENCIES[frequency] + (stage === 'upgrade' ? 1 : 0);
}

function toFinding(cause: Cause, step: Step, from: Running, cluster: string): Finding {
  const { id, title, system, fixedIn, deadEnds } = cause;
  const wayOut = fixedIn ? `It is fixed in ${listed(fixedIn, Infinity)}. ` : '';
  return {
    cause: id,
    severity: 'warning',
    certainty: 'possible',
    summary: `A known defect may affect the upgrade to ${step.name}: ${title}`,
    system,
    subjects: [{ cluster, ...from.subject }],
    evidence: from.evidence,
    explains: [],
    ruledOut: deadEnds,
    confirm: [],
    fix: [command(`${wayOut}See whether it concerns you`, `unstick explain ${id}`)],
  };
}

/** A target without a patch stands for its latest. */
export function defectsOf(cluster: ClusterView, step: Step): Finding[] {
  const { from } = step;
  if (!from || release(from.version) === release(step.version)) return [];
  const marks = marksOf(cluster, step, from.version);
  return cluster.catalogue.causes
    .filter((cause) => isBroughtBy(step, from.version, cause))
    .filter(({ id }) => (id.match(SETTING_WORD) ?? []).every((word) => marks.includes(word)))
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_DEFECTS)
    .map((cause) => toFinding(cause, step, from, cluster.name));
}
