import { clusterKind, keeping, namespacedKind } from '../../core/snapshot/kinds.js';
import * as kinds from '../../core/snapshot/kinds.js';
import type { Reads } from '../../core/diagnosis/reads.js';
import { defineParsedSignal } from '../../core/signals/definition.js';
import { MACHINE as HOST_MACHINE, NODE_SETUP } from '../../core/snapshot/facts/host.js';
import { API_SERVER, API_SERVER_CERTIFICATES } from '../../core/snapshot/facts/probes.js';
import { onlyFields, places } from '../../core/snapshot/places.js';
import { ADMISSION_READS } from '../admission/reads.js';
import { HARVESTER_SETTING, VM_INSTANCE } from '../harvester/kinds.js';
import { MANAGEMENT_CLUSTER, SETTING } from '../rancher/kinds.js';
import { CLUSTER, MACHINE } from '../shared/cluster-api/kinds.js';
import { PROGRAM_SETTINGS } from './settings/fact.js';

export const CLUSTER_VERSION = clusterKind('config.openshift.io', 'ClusterVersion');
export const CLUSTER_OPERATOR = clusterKind('config.openshift.io', 'ClusterOperator');
export const CONFIG_POOL = clusterKind('machineconfiguration.openshift.io', 'MachineConfigPool');
export const REQUEST_COUNT = keeping(
  clusterKind('apiserver.openshift.io', 'APIRequestCount'),
  places('status.removedInRelease'),
);
export const POD_SECURITY_POLICY = clusterKind(
  'policy',
  'PodSecurityPolicy',
  'podsecuritypolicies',
);

export const HARVESTER_UPGRADE = namespacedKind('harvesterhci.io', 'Upgrade');
export const ADDON = namespacedKind('harvesterhci.io', 'Addon');
export const VM_BACKUP = namespacedKind('harvesterhci.io', 'VirtualMachineBackup');
export const BACKUP_SCHEDULE = namespacedKind('harvesterhci.io', 'ScheduleVMBackup');
export const MANAGED_CHART = namespacedKind('management.cattle.io', 'ManagedChart');
export const VOLUME = keeping(namespacedKind('longhorn.io', 'Volume'), places('status.robustness'));
export const BACKING_IMAGE = namespacedKind('longhorn.io', 'BackingImage');
export const UPGRADE_SETTING = keeping(
  HARVESTER_SETTING,
  ['value', 'default'].map((path) => ({
    path,
    named: ['upgrade-config'],
    excerpt: onlyFields('restoreVM'),
  })),
);

const DEPRECATED_METRIC = 'apiserver_requested_deprecated_apis{';

/** The API server's own record that a client asked for an API which a release removes. */
export const DEPRECATED_REQUEST = defineParsedSignal(
  { kind: 'upgrade.deprecated-request', anchors: [DEPRECATED_METRIC], identity: ['api'] },
  ({ text }) => {
    const label = (name: string) => new RegExp(`\\b${name}="([\\w.-]+)"`).exec(text)?.[1];
    const api = ['resource', 'version', 'group'].flatMap((name) => label(name) ?? []).join('.');
    const release = label('removed_release');
    return release ? { api, release } : undefined;
  },
);

/** All that the functions of this folder read. */
export const UPGRADE_READS: Reads = {
  kinds: [
    ...ADMISSION_READS.kinds,
    kinds.CONFIG_MAP,
    kinds.DISRUPTION_BUDGET,
    POD_SECURITY_POLICY,
    CLUSTER,
    MACHINE,
    CLUSTER_VERSION,
    CLUSTER_OPERATOR,
    CONFIG_POOL,
    REQUEST_COUNT,
    SETTING,
    MANAGEMENT_CLUSTER,
    HARVESTER_SETTING,
    UPGRADE_SETTING,
    HARVESTER_UPGRADE,
    ADDON,
    VM_BACKUP,
    BACKUP_SCHEDULE,
    MANAGED_CHART,
    VM_INSTANCE,
    VOLUME,
    BACKING_IMAGE,
  ],
  facts: [
    ...ADMISSION_READS.facts,
    PROGRAM_SETTINGS,
    API_SERVER,
    API_SERVER_CERTIFICATES,
    NODE_SETUP,
    HOST_MACHINE,
  ],
  signals: [DEPRECATED_REQUEST],
};
