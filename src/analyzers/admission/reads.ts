import { TLS_PROBE } from '../../core/snapshot/facts/probes.js';
import * as kinds from '../../core/snapshot/kinds.js';
import { WORKLOAD_KINDS } from '../shared/workloads/workloads.js';

/** All that the functions of this folder read. */
export const ADMISSION_READS = {
  kinds: [
    ...WORKLOAD_KINDS,
    kinds.POD,
    kinds.NODE,
    kinds.EVENT,
    kinds.NAMESPACE,
    kinds.SERVICE,
    kinds.ENDPOINT_SLICE,
    kinds.VALIDATING_WEBHOOKS,
    kinds.MUTATING_WEBHOOKS,
    kinds.API_SERVICE,
  ],
  facts: [TLS_PROBE],
};
