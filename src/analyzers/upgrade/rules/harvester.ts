/** What Harvester's upgrade webhook refuses, and its pre-check script fails on, apart from storage. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { proven, type Observation } from '../../../core/diagnosis/observation.js';
import { readCertificates } from '../../../core/pki/index.js';
import { API_SERVER_CERTIFICATES } from '../../../core/snapshot/facts/probes.js';
import { booleanAt, textAt, valueAt } from '../../../core/snapshot/fields.js';
import { NODE, type ResourceKind } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  kindAndName,
  labelOf,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { DAY, formatTime } from '../../../core/support/time.js';
import type { BuiltInCause } from '../../../generated/ids.js';
import { CLUSTER, MACHINE } from '../../shared/cluster-api/kinds.js';
import { aboutObject } from '../../shared/observations.js';
import { ADDON, BACKUP_SCHEDULE, HARVESTER_UPGRADE, MANAGED_CHART, VM_BACKUP } from '../reads.js';
import { obstacle, unlessListed, withValues, type Rule } from './rule.js';

const LOCAL = 'fleet-local';
const CERTIFICATE_NOTICE = 7 * DAY;

interface Precondition {
  kind: ResourceKind;
  namespace?: string;
  cause: BuiltInCause;
  /** What is wrong with the object, going on from its name. */
  fault(object: KubeObject): string | false;
}

function unsettledAddon({ body }: KubeObject): string | false {
  const status = textAt(body, 'status.status');
  const isEnabled = booleanAt(body, 'spec.enabled');
  const settled = isEnabled ? ['AddonDeploySuccessful'] : ['AddonDisabled', undefined];
  return (
    !settled.includes(status) &&
    `is ${isEnabled ? 'en' : 'dis'}abled, but ${status ?? 'not deployed'}`
  );
}

function unfinishedUpgrade(upgrade: KubeObject): string | false {
  if (labelOf(upgrade, 'harvesterhci.io/upgradeCleanup') === 'Pending')
    return 'is still being cleaned up';
  const state = labelOf(upgrade, 'harvesterhci.io/upgradeState') ?? '';
  return !['Succeeded', 'Failed'].includes(state) && 'has not ended';
}

function phaseOtherThan(wanted: string): Precondition['fault'] {
  return ({ body }) => {
    const phase = textAt(body, 'status.phase') ?? 'without a phase';
    return phase !== wanted && `is ${phase}, not ${wanted}`;
  };
}

const PRECONDITIONS: Precondition[] = [
  { kind: HARVESTER_UPGRADE, cause: 'harvester/upgrade-in-progress', fault: unfinishedUpgrade },
  { kind: ADDON, cause: 'harvester/addon-not-settled', fault: unsettledAddon },
  {
    kind: CLUSTER,
    namespace: LOCAL,
    cause: 'harvester/local-cluster-not-provisioned',
    fault: phaseOtherThan('Provisioned'),
  },
  {
    kind: CLUSTER,
    namespace: LOCAL,
    cause: 'machine/paused',
    fault: ({ body }) => booleanAt(body, 'spec.paused') === true && 'is paused',
  },
  {
    kind: MACHINE,
    namespace: LOCAL,
    cause: 'harvester/machines-differ-from-nodes',
    fault: phaseOtherThan('Running'),
  },
  {
    kind: MANAGED_CHART,
    namespace: LOCAL,
    cause: 'harvester/managed-chart-not-ready',
    fault: (chart) => (conditionOf(chart, 'Ready')?.status ?? 'True') !== 'True' && 'is not ready',
  },
  {
    kind: VM_BACKUP,
    cause: 'harvester/backup-running',
    fault: ({ body }) =>
      !booleanAt(body, 'status.readyToUse') && !valueAt(body, 'status.error') && 'is being made',
  },
  {
    kind: BACKUP_SCHEDULE,
    cause: 'harvester/backup-running',
    fault: ({ body }) =>
      !booleanAt(body, 'spec.suspend') &&
      !booleanAt(body, 'status.suspended') &&
      'is not suspended',
  },
];

/** `fault` goes on from the object's name. */
export function refusedFor(cause: BuiltInCause, object: KubeObject, fault: string): Observation {
  const summary = `${kindAndName(object)} ${fault}, which stops Harvester's upgrade`;
  const seen = obstacle(proven(cause, summary), aboutObject(object, fault));
  const { name } = object;
  return withValues(seen, { [object.kind.replace(/.*(?=[A-Z])/, '').toLowerCase()]: name });
}

function* unmet(cluster: ClusterView): Iterable<Observation> {
  for (const precondition of PRECONDITIONS) {
    const { kind, namespace, cause } = precondition;
    for (const object of cluster.objects(kind)) {
      // A table's row lacks most fields.
      const isJudged = !object.partial && (namespace ?? object.namespace) === object.namespace;
      const fault = isJudged && precondition.fault(object);
      if (fault) yield refusedFor(cause, object, fault);
    }
  }
}

function* unpaired(cluster: ClusterView): Iterable<Observation> {
  if (!cluster.hasAll(NODE) || !cluster.hasAll(MACHINE, LOCAL)) return;
  const cause = 'harvester/machines-differ-from-nodes';
  const machines = cluster.objects(MACHINE).filter(({ namespace }) => namespace === LOCAL);
  const nodeOf = ({ body }: KubeObject) => textAt(body, 'status.nodeRef.name') ?? '';
  for (const machine of machines)
    if (!cluster.object(NODE, nodeOf(machine))) yield refusedFor(cause, machine, 'has no Node');
  const paired = new Set(machines.map(nodeOf));
  for (const node of cluster.objects(NODE))
    if (!paired.has(node.name)) yield refusedFor(cause, node, 'has no Machine');
}

function* expiring(cluster: ClusterView): Iterable<Observation> {
  for (const { source, data } of cluster.facts(API_SERVER_CERTIFICATES)) {
    const [leaf] = readCertificates(data.chain.join('')).certificates;
    if (data.isProxied || !leaf || leaf.notAfter > cluster.now + CERTIFICATE_NOTICE) continue;
    const end = formatTime(leaf.notAfter);
    const summary = `The API server's certificate ends at ${end}, and Harvester wants seven days left`;
    yield obstacle(proven('harvester/certificates-expire-soon', summary), {
      subject: { kind: 'Endpoint', name: source },
      evidence: [{ source, excerpt: `"${leaf.subject.text}" is valid until ${end}` }],
    });
  }
}

const TOPIC = "Harvester's charts, add-ons, machines and backups";

export const HARVESTER: Rule = {
  topic: TOPIC,
  applies: ({ product }) => product === 'harvester',
  gaps: (cluster) => [
    ...unlessListed(TOPIC, [...new Set(PRECONDITIONS.map(({ kind }) => kind))], cluster),
    {
      what: "free space on Harvester's hosts and addresses in its storage network",
      reason: 'they are measured on the hosts',
      remedy:
        'Run the pre-check script of github.com/harvester/upgrade-helpers on a management node.',
    },
  ],
  run: (cluster) => [...unmet(cluster), ...unpaired(cluster), ...expiring(cluster)],
};
