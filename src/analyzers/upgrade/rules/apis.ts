/** APIs that the target no longer serves. The version in which a server lists an object shows no use. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  likely,
  originSubject,
  proven,
  signalEvidence,
  type Observation,
} from '../../../core/diagnosis/observation.js';
import { numberAt, textAt } from '../../../core/snapshot/fields.js';
import { createdAt, kindAndName } from '../../../core/snapshot/objects.js';
import { step as command } from '../../../core/support/steps.js';
import { aboutObject } from '../../shared/observations.js';
import { apiRemovedIn } from '../known/removed-apis.js';
import { DEPRECATED_REQUEST, POD_SECURITY_POLICY, REQUEST_COUNT } from '../reads.js';
import { withCompanions, type Step } from '../step.js';
import { parseVersion } from '../version.js';
import { obstacle, withValues, type Rule } from './rule.js';

const CAUSE = 'api/version-removed';

function isGone(release: string | undefined, { kubernetes = 0 }: Step): boolean {
  return (parseVersion(release)?.minor ?? Infinity) <= kubernetes;
}

/** Warnings, since Kubernetes' own controllers and discovery ask for every API too. */
function* requested(cluster: ClusterView, step: Step): Iterable<Observation> {
  const stillCalled = (api: string, release = '') =>
    likely(CAUSE, `Clients still ask for ${api}, which Kubernetes ${release} removed`);
  for (const count of cluster.objects(REQUEST_COUNT)) {
    const release = textAt(count.body, 'status.removedInRelease');
    const requests = numberAt(count.body, 'status.requestCount');
    if (!requests || !isGone(release, step)) continue;
    const about = aboutObject(count, `counts ${requests} requests in 24 hours`);
    yield obstacle(stillCalled(count.name, release), about, 'warning');
  }
  for (const signal of cluster.signals(DEPRECATED_REQUEST)) {
    const { api, release } = signal.values;
    const about = { subject: originSubject(signal), evidence: [signalEvidence(signal)] };
    if (isGone(release, step)) yield obstacle(stillCalled(api, release), about, 'warning');
  }
}

function* written(cluster: ClusterView, { kubernetes = 0 }: Step): Iterable<Observation> {
  for (const object of cluster.allObjects()) {
    const apiVersion = textAt(object.body, 'apiVersion') ?? '';
    const since = apiRemovedIn(apiVersion, object.kind);
    if (!since || since > kubernetes || object.partial) continue;
    const isManifest = createdAt(object) === undefined;
    // The one kind that has no newer version.
    if (!isManifest && object.kind !== POD_SECURITY_POLICY.kind) continue;
    const summary = `${kindAndName(object)} uses ${apiVersion}, which Kubernetes 1.${since} removed`;
    const about = aboutObject(object, `has apiVersion ${apiVersion}`);
    const seen = obstacle(proven(CAUSE, summary), about, isManifest ? 'error' : 'warning');
    yield withValues(seen, { kind: object.kind });
  }
}

export const APIS: Rule = {
  topic: 'removed APIs in the input',
  applies: ({ kubernetes }) => kubernetes !== undefined,
  gaps(cluster) {
    const isCounted = withCompanions(cluster).some(
      (each) => each.objects(REQUEST_COUNT)[0] ?? each.signals(DEPRECATED_REQUEST)[0],
    );
    const remedy = command(
      'Give this file as input too',
      'kubectl get --raw /metrics | grep apiserver_requested_deprecated_apis > apis.txt',
    );
    const reason = "only the API server's metrics show it";
    return isCounted ? [] : [{ what: 'which removed APIs clients call', reason, remedy }];
  },
  run: (cluster, step) => [...requested(cluster, step), ...written(cluster, step)],
};
