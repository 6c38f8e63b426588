/** Why nothing answers behind a Service that the API server calls. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import type { LocalSubject, Observation } from '../../../core/diagnosis/observation.js';
import type { Evidence } from '../../../core/diagnosis/report.js';
import { fieldsAt, listAt, numberAt, textAt } from '../../../core/snapshot/fields.js';
import { ENDPOINT_SLICE, POD, SERVICE } from '../../../core/snapshot/kinds.js';
import {
  createdAt,
  labelOf,
  qualifiedName,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { step } from '../../../core/support/steps.js';
import { listed, shellWord } from '../../../core/support/wording.js';
import {
  isBeingApplied,
  isListedEverywhere,
  workloadsIn,
} from '../../shared/workloads/workloads.js';
import { podsBehind } from '../../trust-links/backends/pods.js';
import { whyNoPodServes } from './absent-pods.js';
import { hasSelector, podsSelectedBy, workloadsBehind, type ServiceName } from './service.js';
import { wrongTargetPort } from './target-port.js';

export interface Outage {
  /** Goes on from "because": "its Service ops/hook does not exist". */
  why: string;
  certainty: 'proven' | 'likely';
  evidence: Evidence[];
  fix: string[];
  /** It may yet end by itself. */
  isSettling?: boolean;
  /** Nothing of the product is left, but for its registration. */
  isUninstalled?: boolean;
  dueTo?: LocalSubject[];
  follows?: Observation['follows'];
}

function missingService(name: ServiceName, cluster: ClusterView): Outage | undefined {
  const isKnown = cluster.hasAll(SERVICE, name.namespace) || isListedEverywhere(SERVICE, cluster);
  if (!isKnown) return undefined;
  const isAlike = (other: KubeObject) => other.name === name.name;
  const namesake = cluster.objects(SERVICE).find(isAlike);
  const hint = namesake ? `, while ${qualifiedName(namesake)} does` : '';
  return {
    why: `its Service ${qualifiedName(name)} does not exist${hint}`,
    certainty: 'proven',
    evidence: [],
    isUninstalled: true,
    fix: [
      'If its product is still wanted, apply its manifests or its chart again, which makes the Service.',
    ],
  };
}

function missingPort(service: KubeObject, port: number): Outage | undefined {
  const ports = listAt(service.body, 'spec.ports').map((one) => numberAt(one, 'port'));
  if (ports.includes(port)) return undefined;
  const offered = listed(ports.map(String)) || 'none';
  return {
    why: `it is called at port ${port}, and its Service ${qualifiedName(service)} has only ${offered}`,
    certainty: 'proven',
    evidence: [claimOf(service, `has the ports ${offered}`)],
    fix: [
      `Set service.port in its registration to a port of the Service, or give the Service the port ${port}.`,
    ],
  };
}

function selectsNothing(service: KubeObject, cluster: ClusterView): Outage {
  const selector = Object.entries(fieldsAt(service.body, 'spec.selector'))
    .map(([key, value]) => `${key}=${String(value)}`)
    .join(',');
  const pods = `kubectl -n ${shellWord(service.namespace ?? '')} get pods --show-labels`;
  const hasNeighbours = workloadsIn(cluster).some(
    ({ namespace }) => namespace === service.namespace,
  );
  return {
    why: `its Service ${qualifiedName(service)} has no endpoints: no pod or workload has the labels ${selector}`,
    certainty: 'proven',
    evidence: [claimOf(service, `selects ${selector}`)],
    isSettling: isBeingApplied(createdAt(service), cluster),
    isUninstalled: true,
    fix: [
      ...(hasNeighbours
        ? [step("If its pods run under other labels, correct the Service's selector", pods)]
        : []),
      'If its product is still wanted and its workload is gone, apply its manifests or its chart again.',
    ],
  };
}

/** Without a selector, its endpoints are written by hand, and may be outside the cluster. */
function withoutAddresses(service: KubeObject, cluster: ClusterView): Outage | undefined {
  const hasAddresses = (slice: KubeObject) =>
    slice.namespace === service.namespace &&
    (slice.partial ||
      (labelOf(slice, 'kubernetes.io/service-name') === service.name &&
        listAt(slice.body, 'endpoints').length > 0));
  if (
    !cluster.hasAll(ENDPOINT_SLICE, service.namespace) ||
    cluster.objects(ENDPOINT_SLICE).some(hasAddresses)
  )
    return undefined;
  return {
    why: `its Service ${qualifiedName(service)} has no endpoints, and no selector`,
    certainty: 'proven',
    evidence: [claimOf(service, 'has no selector, and no EndpointSlice gives it an address')],
    isSettling: isBeingApplied(createdAt(service), cluster),
    isUninstalled: true,
    fix: [
      "Give the Service the selector of its pods, or an EndpointSlice with its server's address.",
    ],
  };
}

/** A table's rows have no labels, so no selector would find them. */
function showsPods({ namespace }: KubeObject, cluster: ClusterView): boolean {
  const lacksLabels = (pod: KubeObject) => pod.namespace === namespace && pod.age !== undefined;
  return cluster.hasAll(POD, namespace) && !cluster.objects(POD).some(lacksLabels);
}

/** Undefined when a pod stands ready, or the input does not tell. `isRefused`: a call was refused. */
export function outageOf(
  name: ServiceName,
  { port, isRefused }: { port: number; isRefused: boolean },
  cluster: ClusterView,
): Outage | undefined {
  const service = cluster.object(SERVICE, name.name, name.namespace);
  if (!service) return missingService(name, cluster);
  if (service.partial || textAt(service.body, 'spec.type') === 'ExternalName') return undefined;
  const unoffered = missingPort(service, port);
  if (unoffered) return unoffered;
  if (!hasSelector(service)) return withoutAddresses(service, cluster);
  const ready = podsBehind(name, port, cluster);
  if (ready.length > 0) return wrongTargetPort({ service, port, ready, isRefused }, cluster);
  if (!showsPods(service, cluster)) return undefined;
  const [pods, workloads] = [podsSelectedBy(service, cluster), workloadsBehind(name, cluster)];
  const reason = whyNoPodServes(pods, workloads, cluster);
  if (!reason) return selectsNothing(service, cluster);
  return {
    ...reason,
    why: `its Service ${qualifiedName(service)} has no endpoints: ${reason.why}`,
  };
}
