/** Stand-ins, written from eks-log-collector.sh, the node monitoring agent and nodeadm. */
import type { Files } from '../support.js';
import { by, every, iso, journal, kubeletStart, written, type Timed } from './support.js';
import { KUBECONFIG, PASSWORD, USER_DATA } from './support.js';

export const NAME = 'ip-192-0-2-10.ec2.internal';
const SERVER = 'https://0a1b2c.gr7.us-east-1.eks.amazonaws.com';

function machine(
  kubeletLines: Timed[],
  nodeadmLines: Timed[] = [[9, 'info init/init.go:114 done! {"duration": 0.4}']],
): Files {
  const kubelet = by('kubelet[2100]', kubeletLines);
  const nodeadm = by('nodeadm[1500]', [
    [
      8,
      `info init/init.go:70 Loaded configuration {"config": {"spec":{"hybrid":{"ssm":{"activationCode":"${PASSWORD}"}}}}}`,
    ],
    ...nodeadmLines,
  ]);
  const containerd = by(
    'containerd[1900]',
    kubelet.length === 0
      ? []
      : [
          [
            12,
            'time="@time" level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config"',
          ],
          [12, 'time="@time" level=info msg="containerd successfully booted in 0.05s"'],
        ],
  );
  const others = by(
    'amazon-ssm-agent[1700]',
    every(
      300,
      10,
      1800,
      'ERROR [CredentialRefresher] Retrieve credentials produced error: no valid credentials could be retrieved for ec2 identity',
    ),
  );
  return {
    './var_log/messages': journal('ip-192-0-2-10', [
      ...kubelet,
      ...nodeadm,
      ...containerd,
      ...others,
    ]),
    './var_log/cloud-init-output.log':
      'Cloud-init v. 22.2.2 finished at Tue, 04 Mar 2025 09:00:11 +0000. Datasource DataSourceEc2.  Up 11.00 seconds\n',
    './kubelet/kubelet.log': journal(NAME, kubelet),
    './kubelet/kubeconfig.yaml': KUBECONFIG,
    './kubelet/kubelet_service.txt': `[Service]\nEnvironment=USER_DATA=${USER_DATA}\n`,
    './nodeadm/nodeadm-config.log': journal('localhost', nodeadm),
    './containerd/containerd-log.txt': journal(NAME, containerd),
    './containerd/containerd-config.txt': `[plugins.cri.registry.configs."registry.example.com".auth]\n  password = "${PASSWORD}"\n`,
    './sandbox-image/sandbox-image-log.txt': '-- No entries --\n',
    './networking/curl_api_server.txt': `curling ${SERVER} (1 of 5) ${iso(1805)}\n\n< HTTP/2 401\n`,
    './system/instance-id.txt': 'i-0123456789abcdef0\n',
    './system/ps.txt': `root 900 /opt/agent ${PASSWORD}\n`,
  };
}

function cannotRegister(error: string): Files {
  return machine([
    [15, 'systemd[1]: Started kubelet.service - Kubernetes Kubelet.'],
    ...every(
      7,
      20,
      1800,
      `I@ kubelet_node_status.go:73] "Attempting to register node" node="${NAME}"`,
      `E@ kubelet_node_status.go:96] "Unable to register node with API server" err="${error}" node="${NAME}"`,
      `E@ eviction_manager.go:285] "Eviction manager: failed to get summary stats" err="failed to get node info: node \\"${NAME}\\" not found"`,
      'E@ kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"',
    ),
  ]);
}

const AGENT_LOG = written([
  [
    60,
    '@time stdout F time="@time" level=info msg="Successfully copied CNI plugin binary and config file."',
  ],
]);
export const PODS: Files = {
  './var_log/kube-system_aws-node-x7k2p_0a1b/aws-node/0.log': AGENT_LOG,
  [`./var_log/aws-node-x7k2p_kube-system_aws-node-${'a'.repeat(64)}.log`]: AGENT_LOG,
};

const APPLICATION_CRASHES = every(
  15,
  900,
  1800,
  'E@ pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"web\\" with CrashLoopBackOff: \\"back-off 5m0s restarting failed container=web pod=web-1_shop(0a1b)\\"" pod="shop/web-1"',
);

export const HEALTHY = {
  ...machine([...kubeletStart(20, NAME, SERVER), ...APPLICATION_CRASHES]),
  ...PODS,
};
/** It joined before the ten days that the journal covers. */
export const LONG_RUNNING = { ...machine(APPLICATION_CRASHES), ...PODS };
export const UNAUTHORIZED = cannotRegister('Unauthorized');
export const NO_ENDPOINT = cannotRegister(
  `Post \\"${SERVER}/api/v1/nodes\\": dial tcp 192.0.2.200:443: i/o timeout`,
);
export const NO_PLUGIN = {
  ...machine([
    [20, `I@ kubelet_node_status.go:76] "Successfully registered node" node="${NAME}"`],
    ...every(
      5,
      20,
      1800,
      'E@ kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"',
    ),
  ]),
  ...PODS,
};
export const BAD_USER_DATA = machine(
  [],
  [
    [9, 'fatal cli/cli.go:35 Command failed {"error": "no config in chain"}'],
    [9, "systemd[1]: nodeadm-config.service: Failed with result 'exit-code'."],
  ],
);
