/** Who removes the finalizers and deletion hooks that are met most, and what each one guards. */

export interface KnownOwner {
  /** Fits the finalizer or the hook. The first that fits counts. */
  mark: RegExp;
  name: string;
  /** Fits its pods' names. Absent where it may run outside the cluster. */
  pods?: RegExp;
  /** What stays behind if the finalizer is removed by hand. */
  leaves: string;
  /** Advice that replaces removing it, which is never right. */
  instead?: string;
}

const CONTROLLER_MANAGER = 'the controller manager';
const MACHINE = "the VM or server with its disks and addresses, and a control plane's etcd member";
const MEMBER = 'a dead member in etcd, which can cost the quorum';
const KEEP_QUORUM =
  'Do not remove this hook. Its owner must reach the cluster and an etcd with a quorum.';

export const KNOWN_OWNERS: KnownOwner[] = [
  {
    mark: /^kubernetes\.io\/pvc?-protection$/,
    name: CONTROLLER_MANAGER,
    leaves: 'a pod that writes to a volume which is being erased',
    instead: 'It goes by itself once no pod uses the volume claim. Find that pod, and let it end.',
  },
  {
    mark: /^(?:foregroundDeletion|orphan)$/,
    name: CONTROLLER_MANAGER,
    leaves: 'the objects that depend on it',
    instead: 'It goes by itself once the objects that it owns are gone. See what holds those.',
  },
  {
    mark: /^batch\.kubernetes\.io\/job-tracking$/,
    name: CONTROLLER_MANAGER,
    leaves: "a wrong count in the pod's Job, which may then run that work again",
  },
  {
    mark: /^service\.kubernetes\.io\/load-balancer-cleanup$/,
    name: "the cloud's controller",
    leaves: 'the load balancer and its address',
  },
  {
    mark: /\/kcp-cleanup$|^kubeadm\.controlplane\.cluster\.x-k8s\.io$/,
    name: "Cluster API's kubeadm control plane provider",
    pods: /kubeadm-control-plane/,
    leaves: MEMBER,
    instead: KEEP_QUORUM,
  },
  {
    mark: /\/rke2-cleanup$/,
    name: "Cluster API's RKE2 control plane provider",
    pods: /rke2-control-plane/,
    leaves: MEMBER,
    instead: KEEP_QUORUM,
  },
  {
    mark: /\/rke-bootstrap-cleanup$/,
    name: 'Rancher',
    pods: /^rancher-(?!webhook)/,
    leaves: MEMBER,
    instead: KEEP_QUORUM,
  },
  {
    mark: /^EtcdQuorumOperator$/,
    name: "OpenShift's etcd operator",
    pods: /^etcd-operator/,
    leaves: MEMBER,
    instead: 'Do not remove this hook. It goes once a new control plane machine has joined etcd.',
  },
  {
    mark: /^(?:machine\w*|cluster)\.cluster\.x-k8s\.io$|^cluster\.x-k8s\.io\//,
    name: "Cluster API's controller",
    pods: /capi-controller-manager|cluster-api/,
    leaves: MACHINE,
  },
  {
    mark: /\.infrastructure\.cluster\.x-k8s\.io/,
    name: "Cluster API's infrastructure provider",
    pods: /^cap(?!i-(?:controller|kubeadm))\w+-|cluster-api-provider|^byoh-|k0smotron/,
    leaves: MACHINE,
  },
  {
    mark: /^machine\.machine\.openshift\.io$/,
    name: "OpenShift's machine controller",
    pods: /^machine-api-controllers/,
    leaves: MACHINE,
  },
  {
    mark: /^wrangler\.cattle\.io\/(?:node|cisnetworkpolicy-node|managed-etcd-\w+|on-helm-chart-remove|helm-controller)$|\.k3s\.cattle\.io\//,
    name: 'the K3s or RKE2 server',
    leaves: "a node's password and etcd member, or a chart's release",
  },
  {
    mark: /\bcattle\.io\//,
    name: 'Rancher or its agent',
    pods: /^(?:rancher-(?!webhook)|cattle-cluster-agent|fleet-controller)/,
    leaves:
      "Rancher's own records and role bindings for it, and any machine that Rancher made for it",
  },
  { mark: /^karpenter\.(?:sh|k8s\.aws)\//, name: 'Karpenter', leaves: 'the running instance' },
  {
    mark: /^longhorn\.io$/,
    name: 'Longhorn',
    pods: /^longhorn-manager/,
    leaves: "the volumes' replicas on the nodes' disks",
  },
  {
    mark: /\bkubevirt\.io\/|^foregroundDeleteVirtualMachine$/,
    name: 'KubeVirt',
    pods: /^(?:virt-controller|cdi-deployment)/,
    leaves: "the VM's pod and its disks",
  },
  // A managed cluster runs these where no pod shows them.
  {
    mark: /(?:^|\.)(?:kubernetes\.io|k8s\.io|gke\.io|eks\.amazonaws\.com)(?:\/|$)/,
    name: 'a controller of Kubernetes or of the cloud',
    leaves: 'the disks, snapshots or load balancers behind it',
  },
];
