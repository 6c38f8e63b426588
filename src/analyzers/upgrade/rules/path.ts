/** Whether the product can go from the running release to the target in one step. */

import { likely, proven, type Observation } from '../../../core/diagnosis/observation.js';
import { noteAbout } from '../../shared/observations.js';
import { oldestHarvesterSource, openShiftOrdinal } from '../known/releases.js';
import type { Running } from '../running.js';
import type { Step } from '../step.js';
import { compareVersions, isSameMinor, parseVersion, type Version } from '../version.js';
import { obstacle, type Rule } from './rule.js';

const EUS_ADVICE =
  'An update between even (EUS) releases also takes the control plane through the release between them. Only the worker pools, paused meanwhile, may skip it.';
const RANCHER_ADVICE =
  'Upgrade Rancher to the latest patch of its present minor version, and then to the latest patch of each next one. Back it up before each step.';

function downgrade({ product, version, name }: Step, from: Running): Observation {
  const summary = `${name} is older than the running ${from.version.text}`;
  // kubeadm goes back within a minor release.
  const isAllowed = product === 'kubernetes' && isSameMinor(version, from.version);
  const suspect = proven('upgrade/downgrade-refused', summary);
  return obstacle(suspect, from, isAllowed ? 'warning' : 'error');
}

function harvesterPath({ version, name }: Step, from: Running): Observation[] {
  const oldest = parseVersion(oldestHarvesterSource(version));
  if (!oldest || compareVersions(from.version, oldest) >= 0) return [];
  const summary = `${name} can be reached only from v${oldest.text} or later, and the cluster runs ${from.version.text}`;
  const fix = [`First upgrade to v${oldest.text} or later, by the paths that Harvester supports.`];
  return [obstacle(proven('harvester/upgrade-path-unsupported', summary, { fix }), from)];
}

function ownAdvice({ product, version }: Step, from: Version): string[] | undefined {
  if (product === 'rancher') return [RANCHER_ADVICE];
  if (product !== 'openshift') return undefined;
  const isBetweenEus = from.minor % 2 === 0 && version.minor === from.minor + 2;
  const next = `Update to ${from.major}.${from.minor + 1} first.`;
  return isBetweenEus ? [next, EUS_ADVICE] : [next];
}

function skippedMinor(step: Step, from: Running): Observation[] {
  const ordinal = step.product === 'openshift' ? openShiftOrdinal : ({ minor }: Version) => minor;
  if (ordinal(step.version) - ordinal(from.version) <= 1) return [];
  const { major, minor, text } = from.version;
  const summary = `The upgrade from ${text} to ${step.name} skips the minor version ${major}.${minor + 1}`;
  const fix = ownAdvice(step, from.version);
  const grade = from.isInferred ? likely : proven;
  return [obstacle(grade('upgrade/minor-skipped', summary, { fix }), from)];
}

export const PATH: Rule = {
  topic: 'the upgrade path',
  *run(_cluster, step) {
    const { from, product, version } = step;
    if (!from) return;
    const order = compareVersions(version, from.version);
    if (order < 0) yield downgrade(step, from);
    else if (order === 0)
      yield noteAbout(from.subject, `The cluster runs ${from.version.text} already`);
    else yield* product === 'harvester' ? harvesterPath(step, from) : skippedMinor(step, from);
  },
};
