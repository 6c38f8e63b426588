/** What the cluster-version operator and the machine-config operator ask before an update. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { likely, proven, type Observation } from '../../../core/diagnosis/observation.js';
import { booleanAt, listAt, numberAt, textAt } from '../../../core/snapshot/fields.js';
import {
  conditionOf,
  conditionsOf,
  type Condition,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { conditionText } from '../../../core/snapshot/objects/conditions.js';
import { listed, shortened } from '../../../core/support/wording.js';
import type { BuiltInCause } from '../../../generated/ids.js';
import { aboutObject } from '../../shared/observations.js';
import { CLUSTER_OPERATOR, CLUSTER_VERSION, CONFIG_POOL } from '../reads.js';
import type { Step } from '../step.js';
import { compareVersions, isSameMinor, parseVersion } from '../version.js';
import { obstacle, unlessListed, withValues, type Rule } from './rule.js';

const LONGEST_MESSAGE = 300;
const BY_REASON: [RegExp, BuiltInCause][] = [
  [/AdminAck/, 'openshift/admin-ack-required'],
  [/ClusterVersionOverrides/, 'openshift/version-overrides-set'],
  [/IncompatibleOperatorsInstalled/, 'openshift/operator-blocks-update'],
  [/MissingUpgradeableAnnotation|MissingRootCredential/, 'openshift/credentials-not-prepared'],
  [/KubeletMinorVersion|KubeletSkew/, 'upgrade/version-skew'],
  [/InProgress|PoolUpdating/, 'openshift/update-already-running'],
];

function refusal(object: KubeObject, condition: Condition): Observation {
  const { type, reason = '', message = reason } = condition;
  const cause = BY_REASON.find(([pattern]) => pattern.test(`${type} ${reason}`))?.[1];
  const said = shortened(message.replace(/\s+/g, ' ').replace(/\.$/, ''), LONGEST_MESSAGE);
  const summary = `${object.kind} ${object.name} has Upgradeable=False, which blocks a minor update: ${said}`;
  const suspect = likely(cause ?? 'openshift/setting-blocks-update', summary);
  const seen = obstacle(suspect, aboutObject(object, `has ${conditionText(condition)}`));
  return withValues(seen, { key: /\back-\d[\w.-]*\w/.exec(message)?.[0] });
}

/** The ClusterVersion sums up its own reasons and those of the operators. */
function notUpgradeable(cluster: ClusterView): Observation[] {
  const blocking = (objects: readonly KubeObject[], type: RegExp) =>
    objects.flatMap((object) =>
      conditionsOf(object)
        .filter((condition) => type.test(condition.type) && condition.status === 'False')
        .map((condition) => refusal(object, condition)),
    );
  const versions = cluster.objects(CLUSTER_VERSION);
  const operators = blocking(cluster.objects(CLUSTER_OPERATOR), /^Upgradeable$/);
  const own = blocking(
    versions,
    operators[0] ? /^Upgradeable(?!ClusterOperators)./ : /^Upgradeable./,
  );
  const detailed = [...own, ...operators];
  return detailed.length > 0 ? detailed : blocking(versions, /^Upgradeable$/);
}

function underWay(version: KubeObject, isMinor: boolean): Observation[] {
  const [latest] = listAt(version.body, 'status.history');
  if (latest?.state !== 'Partial') return [];
  const summary = `The update to ${textAt(latest, 'version')} has not finished`;
  const suspect = proven('openshift/update-already-running', summary);
  const about = aboutObject(version, 'has a Partial update in its history');
  return [obstacle(suspect, about, isMinor ? 'error' : 'warning')];
}

/** Only warnings: another channel, or a release image, may offer it. */
function offered(version: KubeObject, step: Step): Observation[] {
  const isTarget = (text: string | undefined) => {
    const release = parseVersion(text);
    return release !== undefined && compareVersions(release, step.version) === 0;
  };
  const updates = listAt(version.body, 'status.availableUpdates');
  if (updates.some((update) => isTarget(textAt(update, 'version')))) return [];
  const conditional = listAt(version.body, 'status.conditionalUpdates').find((update) =>
    isTarget(textAt(update, 'release.version')),
  );
  if (conditional) {
    const risks = listAt(conditional, 'risks').flatMap((risk) => textAt(risk, 'name') ?? []);
    const summary = `${step.name} is not recommended for this cluster, because of ${listed(risks)}`;
    const about = aboutObject(version, 'lists it among its conditional updates');
    return [obstacle(proven('upgrade/known-bad-release', summary), about, 'warning')];
  }
  if (conditionOf(version, 'RetrievedUpdates')?.status !== 'True') return [];
  const summary = `The cluster's channel does not offer ${step.name}`;
  const about = aboutObject(version, 'does not list it among its updates');
  return [obstacle(likely('openshift/no-update-path', summary), about, 'warning')];
}

function pausedPool(pool: KubeObject): Observation[] {
  const isEmpty = numberAt(pool.body, 'status.machineCount') === 0;
  if (!booleanAt(pool.body, 'spec.paused') || isEmpty) return [];
  // Workers are paused on purpose, in a canary update or between EUS releases.
  const isMaster = pool.name === 'master';
  const effect = isMaster ? 'the update cannot finish' : 'its nodes stay on the old release';
  const suspect = proven('openshift/pool-paused', `The pool ${pool.name} is paused, so ${effect}`);
  const seen = obstacle(
    suspect,
    aboutObject(pool, 'has spec.paused set'),
    isMaster ? 'error' : 'warning',
  );
  return [withValues(seen, { pool: pool.name })];
}

const applies = ({ product }: Step) => product === 'openshift';
const CONDITIONS = 'Upgradeable conditions and admin acks';
const POOLS = 'paused and degraded pools';

export const OPENSHIFT_CONDITIONS: Rule = {
  topic: CONDITIONS,
  applies,
  gaps: (cluster) => unlessListed(CONDITIONS, [CLUSTER_VERSION, CLUSTER_OPERATOR], cluster),
  *run(cluster, step) {
    const { from, version: target } = step;
    if (!from || compareVersions(target, from.version) <= 0) return;
    const isMinor = !isSameMinor(from.version, target);
    if (isMinor) yield* notUpgradeable(cluster);
    for (const version of cluster.objects(CLUSTER_VERSION)) {
      yield* underWay(version, isMinor);
      if (target.minor <= from.version.minor + 1) yield* offered(version, step);
    }
  },
};

/** A degraded pool fails every diagnosis. */
export const OPENSHIFT_POOLS: Rule = {
  topic: POOLS,
  applies,
  gaps: (cluster) => unlessListed(POOLS, [CONFIG_POOL], cluster),
  run: (cluster) => cluster.objects(CONFIG_POOL).flatMap(pausedPool),
};
