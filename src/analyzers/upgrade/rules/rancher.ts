import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { likely, proven, type Observation } from '../../../core/diagnosis/observation.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { MANAGEMENT_CLUSTER } from '../../rancher/kinds.js';
import { aboutObject } from '../../shared/observations.js';
import { NEWEST_KNOWN_MINOR, newestKubernetesOfRancher } from '../known/releases.js';
import { runningVersion } from '../running.js';
import type { Step } from '../step.js';
import { isKubernetes } from '../target.js';
import { obstacle, unlessListed, type Rule } from './rule.js';

const CAUSE = 'helm/kube-version-unsupported';
const RKE1_REFUSED_FROM = 12;

function chartRefuses(cluster: ClusterView, { version, name }: Step): Observation[] {
  const newest = newestKubernetesOfRancher(version);
  const kubernetes = runningVersion('kubernetes', cluster);
  if (!newest || !kubernetes || kubernetes.version.minor <= newest) return [];
  const summary = `The chart of ${name} allows Kubernetes up to 1.${newest}, and the cluster runs ${kubernetes.version.text}`;
  return [obstacle(proven(CAUSE, summary), kubernetes)];
}

function rke1Clusters(cluster: ClusterView, { version, name }: Step): Observation[] {
  if (version.minor < RKE1_REFUSED_FROM) return [];
  return cluster
    .objects(MANAGEMENT_CLUSTER)
    .filter(({ body }) => textAt(body, 'status.driver') === 'rancherKubernetesEngine')
    .map((managed) => {
      const summary = `${name} refuses to upgrade while the RKE1 cluster ${managed.name} exists`;
      const about = aboutObject(managed, 'has the driver rancherKubernetesEngine');
      return obstacle(proven('rancher/rke1-blocks-upgrade', summary), about);
    });
}

export const RANCHER: Rule = {
  topic: "the newest Kubernetes that Rancher's chart allows",
  applies: ({ product, from }) => product === 'rancher' && from !== undefined,
  gaps: (cluster) => [
    ...unlessListed('RKE1 clusters', [MANAGEMENT_CLUSTER], cluster),
    {
      what: 'the oldest Kubernetes that this Rancher supports, and whether its latest patch runs',
      reason: "only Rancher's support matrix says",
    },
  ],
  run: (cluster, step) => [...chartRefuses(cluster, step), ...rke1Clusters(cluster, step)],
};

/** The upgrade itself works, and then Helm refuses every change to Rancher's release. */
export const RANCHER_ON_CLUSTER: Rule = {
  topic: 'the Rancher that runs on it',
  applies: ({ product }, cluster) => isKubernetes(product) && !!runningVersion('rancher', cluster),
  *run(cluster, { version, name }) {
    const rancher = runningVersion('rancher', cluster);
    const newest = rancher && newestKubernetesOfRancher(rancher.version);
    if (!rancher || !newest || newest > NEWEST_KNOWN_MINOR || version.minor <= newest) return;
    const summary = `Rancher ${rancher.version.text} runs here, and supports Kubernetes up to 1.${newest}, not ${name}`;
    const fix = ['First upgrade Rancher to a release that supports that version of Kubernetes.'];
    yield obstacle(likely(CAUSE, summary, { fix }), rancher, 'warning');
  },
};
