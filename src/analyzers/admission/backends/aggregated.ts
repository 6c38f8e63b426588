import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import { objectSubject, type Observation } from '../../../core/diagnosis/observation.js';
import { numberAt, textAt } from '../../../core/snapshot/fields.js';
import { API_SERVICE } from '../../../core/snapshot/kinds.js';
import { conditionOf, type Condition, type KubeObject } from '../../../core/snapshot/objects.js';
import { conditionText } from '../../../core/snapshot/objects/conditions.js';
import { HTTPS_PORT } from '../../../core/support/addresses.js';
import { dueTo } from '../../shared/consequences.js';
import { isBeingApplied } from '../../shared/workloads/workloads.js';
import { ADMISSION_READS } from '../reads.js';
import { outageOf, type Outage } from './outage.js';
import type { ServiceName } from './service.js';
import { removalStep } from './steps.js';

export function serviceOf({ body }: KubeObject): ServiceName | undefined {
  const [namespace, name] = [
    textAt(body, 'spec.service.namespace'),
    textAt(body, 'spec.service.name'),
  ];
  return namespace && name ? { namespace, name } : undefined;
}

const NO_ANSWER =
  /connection refused|no route to host|i\/o timeout|deadline exceeded|Client\.Timeout/;

/** A paste gets the catalogue's short list instead. */
function unanswered({ message = '', since }: Condition, cluster: ClusterView): Outage | undefined {
  const [fault] = NO_ANSWER.exec(message) ?? [];
  if (!fault || cluster.input === 'paste') return undefined;
  return {
    why: `the API server gets no answer from its Service (${fault})`,
    certainty: 'likely',
    evidence: [],
    isSettling: cluster.isYoung(since),
    fix: [
      "See that its pod listens on the Service's targetPort. Then allow traffic from the control plane to that port, in firewalls, network policies and the overlay between the nodes.",
    ],
    follows: 'pod-service-stalls',
  };
}

function judge(api: KubeObject, cluster: ClusterView): Observation[] {
  const service = serviceOf(api);
  const condition = conditionOf(api, 'Available');
  if (!service || api.partial || condition?.status !== 'False') return [];
  const port = numberAt(api.body, 'spec.service.port') ?? HTTPS_PORT;
  const isRefused = /connection refused/.test(condition.message ?? '');
  const outage = outageOf(service, { port, isRefused }, cluster) ?? unanswered(condition, cluster);
  if (!outage || outage.isSettling || isBeingApplied(condition.since, cluster)) return [];
  const { why, certainty, evidence, isUninstalled } = outage;
  const summary = `The APIService ${api.name} is unavailable, because ${why}`;
  const removal = isUninstalled ? [removalStep([api], 'Its API is then gone')] : [];
  return [
    {
      symptom: `APIService ${api.name} is unavailable`,
      subject: objectSubject(api),
      evidence: [claimOf(api, `has ${conditionText(condition)}`), ...evidence],
      suspect: {
        cause: 'api/aggregated-api-down',
        certainty,
        summary,
        fix: [...outage.fix, ...removal],
      },
      isContained: true,
      follows: outage.follows,
      ...dueTo(outage.dueTo),
    },
  ];
}

const aggregatedApis: Check = {
  id: 'admission.aggregated-apis',
  reads: ADMISSION_READS,
  run: (cluster) => cluster.objects(API_SERVICE).flatMap((api) => judge(api, cluster)),
};

export default { checks: [aggregatedApis] };
