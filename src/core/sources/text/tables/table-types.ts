import type { Fields } from '../../../snapshot/fields.js';
import {
  API_SERVICE,
  CLUSTER_ROLE_BINDING,
  CSR,
  DAEMON_SET,
  DEPLOYMENT,
  EVENT,
  JOB,
  NAMESPACE,
  NODE,
  POD,
  ROLE_BINDING,
  STATEFUL_SET,
} from '../../../snapshot/kinds.js';
import type { ObjectType } from '../blocks/block.js';
import { TYPES } from '../blocks/object-types.js';
import { parseAge } from './ages.js';
import { anyBody, bareMetalHostBody, fleetBody, helmReleaseBody } from './any-row.js';
import type { Row } from './cells.js';
import * as core from './core-rows.js';

export interface TableType {
  type: ObjectType;
  /** Sets of columns, any of which shows that a table lists this type. */
  signatures: string[][];
  /** Columns that rule it out. */
  without?: string[];
  body(row: Row): Fields;
  /** The least that its age can be, where there is no column AGE. */
  age?(row: Row): number | undefined;
}

const TARGET_VERSION = /^(?:Working towards|Unable to apply) (\d[\w.-]*)/;

function conditionsFrom(row: Row, ...types: string[]): Fields[] {
  return types
    .map((type) => ({ type, status: row[type.toUpperCase()] }))
    .filter(({ status }) => status);
}

function machineBody(row: Row): Fields {
  const node = row.NODENAME ?? row['NODE NAME'] ?? row.NODE;
  return {
    spec: {
      clusterName: row.CLUSTER,
      providerID: row.PROVIDERID ?? row['PROVIDER ID'],
      version: row.VERSION,
    },
    status: {
      phase: row.PHASE,
      nodeRef: node && { kind: 'Node', name: node },
      conditions: conditionsFrom(row, 'Ready', 'Available'),
    },
  };
}

function clusterBody(row: Row): Fields {
  return { status: { phase: row.PHASE, conditions: conditionsFrom(row, 'Available') } };
}

function rancherClusterBody(row: Row): Fields {
  return { status: { ready: row.READY === 'true', clientSecretName: row.KUBECONFIG } };
}

/** The one message is that of the worst condition. */
function clusterOperatorBody(row: Row): Fields {
  const conditions = conditionsFrom(row, 'Available', 'Degraded', 'Progressing');
  const worst = conditions.find(
    ({ type, status }) => (status === 'True') !== (type === 'Available'),
  );
  if (worst) worst.message = row.MESSAGE;
  return { status: { conditions, version: row.VERSION } };
}

/** A control plane or a MachineDeployment. A count of none is printed as an empty cell. */
function machineGroupBody(row: Row): Fields {
  return {
    spec: { clusterName: row.CLUSTER, replicas: core.numberIn(row.DESIRED ?? row.REPLICAS) },
    status: { phase: row.PHASE, readyReplicas: core.numberIn(row.READY) ?? 0 },
  };
}

/** No column shows Failing, but the message then starts with words of its own. */
function clusterVersionBody(row: Row): Fields {
  const { AVAILABLE: status, STATUS: message } = row;
  const isFailing = /^(?:Unable to apply|Error while reconciling|Stopped at) /.test(message ?? '');
  const failing = isFailing ? [{ type: 'Failing', status: 'True', message }] : [];
  const isProgressing = !isFailing && status === 'True' && row.PROGRESSING === 'True';
  const progress = isProgressing ? [{ type: 'Progressing', status: 'True', message }] : [];
  const conditions = [{ type: 'Available', status, message }, ...failing, ...progress];
  // In an upgrade, VERSION is still the old one.
  const version = TARGET_VERSION.exec(message ?? '')?.[1] ?? row.VERSION;
  return { status: { conditions, desired: version && { version } } };
}

function settingBody(row: Row): Fields {
  return { value: row.VALUE ?? '' };
}

/** Where white space was collapsed, users cannot be told from groups, so they get no kind. */
function bindingBody(row: Row): Fields {
  const [kind, name] = row.ROLE?.split('/') ?? [];
  const names = [row.USERS, row.GROUPS, row.SERVICEACCOUNTS].join(' ').match(/[^\s,]+/g) ?? [];
  const subjects = names.map((each) => ({
    name: each.replace(/^([\w-]+)\/([\w.-]+)$/, 'system:serviceaccount:$1:$2'),
  }));
  return { roleRef: { kind, name }, subjects };
}

/** The first that fits is taken. */
export const TABLE_TYPES: TableType[] = [
  {
    type: EVENT,
    signatures: [['REASON', 'MESSAGE', 'TYPE']],
    without: ['STATUS', 'READY'],
    body: core.eventBody,
    age: core.lastSeen,
  },
  { type: POD, signatures: [['READY', 'STATUS', 'RESTARTS']], body: core.podBody },
  { type: TYPES.helmRelease, signatures: [['REVISION', 'STATUS', 'CHART']], body: helmReleaseBody },
  { type: TYPES.bareMetalHost, signatures: [['CONSUMER', 'ONLINE']], body: bareMetalHostBody },
  { type: TYPES.gitRepo, signatures: [['REPO', 'BUNDLEDEPLOYMENTS-READY']], body: fleetBody },
  { type: TYPES.bundle, signatures: [['BUNDLEDEPLOYMENTS-READY']], body: fleetBody },
  { type: TYPES.bundleDeployment, signatures: [['DEPLOYED', 'MONITORED']], body: fleetBody },
  { type: TYPES.fleetCluster, signatures: [['BUNDLES-READY']], body: fleetBody },
  { type: TYPES.instance, signatures: [['PHASE', 'IP', 'NODENAME']], body: anyBody },
  { type: TYPES.nodeClaim, signatures: [['TYPE', 'ZONE', 'NODE', 'READY']], body: anyBody },
  { type: TYPES.certificate, signatures: [['READY', 'SECRET']], body: anyBody },
  { type: JOB, signatures: [['COMPLETIONS', 'DURATION']], body: core.jobBody },
  { type: TYPES.volume, signatures: [['RECLAIM POLICY', 'STATUS']], body: anyBody },
  { type: TYPES.volumeClaim, signatures: [['STATUS', 'VOLUME', 'CAPACITY']], body: anyBody },
  {
    type: NODE,
    signatures: [
      ['STATUS', 'ROLES'],
      ['STATUS', 'ROLE', 'VERSION'],
      ['STATUS', 'AGE', 'VERSION'],
      ['TAINTS'],
    ],
    without: ['READY', 'CONTROLPLANE'],
    body: core.nodeBody,
  },
  { type: ROLE_BINDING, signatures: [['NAMESPACE', 'ROLE', 'SERVICEACCOUNTS']], body: bindingBody },
  { type: CLUSTER_ROLE_BINDING, signatures: [['ROLE', 'SERVICEACCOUNTS']], body: bindingBody },
  { type: CSR, signatures: [['REQUESTOR', 'CONDITION']], body: core.csrBody },
  { type: API_SERVICE, signatures: [['SERVICE', 'AVAILABLE']], body: core.apiServiceBody },
  {
    type: TYPES.clusterOperator,
    signatures: [['AVAILABLE', 'PROGRESSING', 'DEGRADED']],
    body: clusterOperatorBody,
  },
  {
    type: TYPES.clusterVersion,
    signatures: [['AVAILABLE', 'PROGRESSING', 'SINCE', 'STATUS']],
    body: clusterVersionBody,
    age: (row) => parseAge(row.SINCE),
  },
  {
    type: TYPES.machineConfigPool,
    signatures: [['DEGRADED', 'MACHINECOUNT']],
    body: (row) => ({ status: { conditions: conditionsFrom(row, 'Degraded') } }),
  },
  { type: TYPES.controlPlane, signatures: [['INITIALIZED', 'READY']], body: machineGroupBody },
  {
    type: TYPES.machineDeployment,
    signatures: [
      ['PHASE', 'REPLICAS', 'READY', 'UNAVAILABLE'],
      ['PHASE', 'CLUSTER', 'DESIRED', 'READY'],
    ],
    body: machineGroupBody,
  },
  {
    type: TYPES.virtualMachine,
    signatures: [],
    body: (row) => ({ status: { printableStatus: row.STATUS } }),
  },
  { type: TYPES.openshiftMachine, signatures: [['PHASE', 'TYPE', 'REGION']], body: machineBody },
  {
    type: TYPES.machine,
    signatures: [
      ['PHASE', 'PROVIDERID'],
      ['PHASE', 'CLUSTER', 'NODENAME'],
      ['PHASE', 'CLUSTER', 'NODE NAME'],
    ],
    body: machineBody,
  },
  { type: TYPES.cluster, signatures: [['PHASE', 'CLUSTERCLASS']], body: clusterBody },
  { type: TYPES.rancherCluster, signatures: [['READY', 'KUBECONFIG']], body: rancherClusterBody },
  { type: DAEMON_SET, signatures: [['DESIRED', 'NODE SELECTOR']], body: core.daemonSetBody },
  {
    type: DEPLOYMENT,
    signatures: [['UP-TO-DATE', 'AVAILABLE']],
    without: ['CLUSTER', 'PHASE', 'INITIALIZED'],
    body: core.deploymentBody,
  },
  {
    type: TYPES.machineSet,
    signatures: [['DESIRED', 'CURRENT', 'READY', 'AVAILABLE']],
    without: ['UP-TO-DATE'],
    body: machineGroupBody,
  },
  { type: TYPES.rancherSetting, signatures: [['VALUE']], body: settingBody },
  { type: STATEFUL_SET, signatures: [], body: core.deploymentBody },
  { type: TYPES.replicaSet, signatures: [], body: anyBody },
  { type: NAMESPACE, signatures: [], body: anyBody },
  { type: TYPES.harvesterSetting, signatures: [], body: settingBody },
];

/** Tables with no column of their own, by their whole header and first row. */
export const TYPES_BY_LOOK: [RegExp, ObjectType][] = [
  [/^NAME AGE STATUS READY /, TYPES.virtualMachine],
  [/^NAME STATUS AGE (?:LABELS )?\S+ (?:Active|Terminating) /, NAMESPACE],
  [/^NAME STATUS (?:AGE )?\S+ (?:Not)?Ready\b/, NODE],
  [
    /^NAME READY STATUS .*? \d+\/\d+ (?:Running|Pending|Completed|Error|Init|Crash|Container|ImagePull)/,
    POD,
  ],
  [/^NAME READY AGE .*? \d+\/\d+ /, STATEFUL_SET],
  [/^NAME DESIRED CURRENT READY AGE /, TYPES.replicaSet],
];
