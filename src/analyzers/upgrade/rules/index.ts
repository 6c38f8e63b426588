import { APIS } from './apis.js';
import { BUDGETS } from './budgets.js';
import { BACKENDS, CERTIFICATES } from './diagnosed.js';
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
  BACKENDS,
  SETTINGS,
  MACHINES,
  CERTIFICATES,
  APIS,
  RANCHER_ON_CLUSTER,
];
