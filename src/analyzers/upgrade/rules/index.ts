import { APIS } from './apis.js';
import { BUDGETS } from './budgets.js';
import { CERTIFICATES } from './certificates.js';
import { HARVESTER_WORKLOADS } from './harvester-workloads.js';
import { HARVESTER } from './harvester.js';
import { MACHINES } from './machines.js';
import { NODES } from './nodes.js';
import { OPENSHIFT_CONDITIONS, OPENSHIFT_POOLS } from './openshift.js';
import { PATH } from './path.js';
import { RANCHER, RANCHER_ON_CLUSTER } from './rancher.js';
import type { Rule } from './rule.js';
import { SETTINGS } from './settings.js';
import { SKEW } from './skew.js';
import { WEBHOOKS } from './webhooks.js';

/** In the order in which the report lists them. */
export const RULES: Rule[] = [
  PATH,
  SKEW,
  NODES,
  OPENSHIFT_CONDITIONS,
  OPENSHIFT_POOLS,
  HARVESTER,
  HARVESTER_WORKLOADS,
  RANCHER,
  BUDGETS,
  WEBHOOKS,
  SETTINGS,
  MACHINES,
  CERTIFICATES,
  APIS,
  RANCHER_ON_CLUSTER,
];
