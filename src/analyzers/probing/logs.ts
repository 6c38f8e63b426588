import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { listAt, textAt, timeAt, valueAt, type Fields } from '../../core/snapshot/fields.js';
import { NODE, POD } from '../../core/snapshot/kinds.js';
import { isBeingDeleted, type KubeObject } from '../../core/snapshot/objects.js';
import { isNetworkAgent } from '../../core/snapshot/objects/network-agents.js';
import {
  isFailingContainer,
  isSettledPod,
  isSystemNamespace,
} from '../../core/snapshot/objects/pods.js';
import type { LogRequest } from '../../core/snapshot/requests.js';
import { groupBy } from '../../core/support/collections.js';
import { HOUR } from '../../core/support/time.js';
import { isSilent } from '../../core/snapshot/objects/nodes.js';

/** Programs that say why a node cannot join while they themselves stay Ready. */
const WITNESSES = [
  /cloud-(?:controller|provider)|vsphere-cpi/,
  /^cattle-(?:cluster|node)-agent/,
  /^(?:machine|kubelet-csr|kubelet-serving-cert)-approver/,
  /^cap[a-z]{1,4}-(?:[a-z0-9-]{1,40}-)?controller-manager/,
  /^machine-(?:api-controllers|config-server)/,
  /^kube-apiserver-(?!operator|guard)/,
  /^kube-controller-manager-(?!operator|guard)/,
  /^etcd-(?!operator|guard|quorum)/,
  /^(?:rke2-)?metrics-server/,
];
/** Rancher makes each machine with a Job there, whose log holds the driver's error. */
const PROVISIONING_NAMESPACE = 'fleet-default';
const SIDECAR = /^(?:kube-rbac-proxy|etcdctl$|etcd-(?:metrics|readyz|rev)$)|-(?:syncer|readyz)$/;
const REPLICAS_READ = 3;
/** Leaves room in a run's budget for the logs that other planners want. */
const MOST_FAILING_LOGS = 20;
const MOST_WITNESS_LOGS = 30;

/** The runs of one container whose logs exist and can still matter. */
function runsOf(status: Fields, now: number): { previous?: true }[] {
  const hasRun = valueAt(status, 'state.waiting') === undefined;
  const lastExit = timeAt(status, 'lastState.terminated.finishedAt');
  const exitedLately = lastExit !== undefined && (!hasRun || now - lastExit < HOUR);
  return [...(hasRun ? [{}] : []), ...(exitedLately ? [{ previous: true as const }] : [])];
}

/** Requests for the logs of those containers of a pod that `isWanted` accepts. */
export function logsOf(
  pod: KubeObject,
  cluster: ClusterView,
  isWanted: (containerStatus: Fields) => boolean,
): LogRequest[] {
  const { name, namespace = '', body } = pod;
  const node = textAt(body, 'spec.nodeName');
  const statuses = [
    ...listAt(body, 'status.initContainerStatuses').filter(isFailingContainer),
    ...listAt(body, 'status.containerStatuses'),
  ];
  return statuses.filter(isWanted).flatMap((status) => {
    const container = textAt(status, 'name') ?? '';
    const request = { type: 'log', namespace, pod: name, container, node } as const;
    return runsOf(status, cluster.now).map((run) => ({ ...request, ...run }));
  });
}

/** A silent kubelet would only make the request wait. */
function canGiveLogs(pod: KubeObject, cluster: ClusterView): boolean {
  const name = textAt(pod.body, 'spec.nodeName');
  const node = cluster.object(NODE, name ?? '');
  return name !== undefined && !isSilent(node) && !isBeingDeleted(pod);
}

function fewOfEach(pods: KubeObject[], keyOf: (pod: KubeObject) => unknown): KubeObject[] {
  return [...groupBy(pods, keyOf).values()].flatMap((alike) => alike.slice(0, REPLICAS_READ));
}

function witnessOf({ name }: KubeObject): RegExp | undefined {
  return WITNESSES.find((pattern) => pattern.test(name));
}

function ownerOf({ body, name, namespace }: KubeObject): string {
  const [owner] = listAt(body, 'metadata.ownerReferences');
  const isStatic = owner?.kind === 'Node';
  return `${namespace}/${isStatic ? name : (textAt(owner, 'name') ?? name)}`;
}

/** The logs of failing system pods, then of the witnesses. Workloads' logs are never read. */
export const LOG_PLANNER: Planner = {
  id: 'live.logs',
  reads: { kinds: [POD, NODE] },
  plan(cluster) {
    const pods = cluster
      .objects(POD)
      .filter(
        (pod) =>
          isSystemNamespace(pod.namespace) ||
          pod.namespace === PROVISIONING_NAMESPACE ||
          isNetworkAgent(pod),
      )
      .filter((pod) => canGiveLogs(pod, cluster));
    const failing = pods
      .filter((pod) => !isSettledPod(pod))
      .sort((a, b) => Number(!witnessOf(a)) - Number(!witnessOf(b)));
    const witnesses = WITNESSES.flatMap((pattern) => pods.filter(({ name }) => pattern.test(name)));
    const isMain = (status: Fields) => !SIDECAR.test(textAt(status, 'name') ?? '');
    return [
      ...fewOfEach(failing, ownerOf)
        .flatMap((pod) => logsOf(pod, cluster, isFailingContainer))
        .slice(0, MOST_FAILING_LOGS),
      ...fewOfEach(witnesses, (pod) => `${pod.namespace} ${witnessOf(pod)?.source}`)
        .flatMap((pod) => logsOf(pod, cluster, isMain))
        .slice(0, MOST_WITNESS_LOGS),
    ];
  },
};

export default { planners: [LOG_PLANNER] };
