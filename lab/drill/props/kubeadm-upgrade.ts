import { dump } from 'js-yaml';
import { mustSucceed } from '../../site/kubeadm.js';
import type { Machine } from '../../site/machine.js';
import type { Site } from '../../site/site.js';
import { versionOf } from '../../site/system.js';

const UPGRADE = 'kubeadm upgrade apply --config upgrade.yaml --yes';
/** Kubernetes 1.33 still takes it, and 1.34 does not. */
const REMOVED_GATE = 'PodDisruptionConditions';

/** Installs the new kubeadm on cp-1. `patience` is how long it waits for each static pod. */
export async function prepareUpgrade(site: Site, patience = '5m0s'): Promise<void> {
  const configuration = {
    apiVersion: 'kubeadm.k8s.io/v1beta4',
    kind: 'UpgradeConfiguration',
    apply: {
      kubernetesVersion: await versionOf('1.34'),
      // The lab's CoreDNS is too old for the Corefile that kubeadm writes.
      skipPhases: ['addon/coredns'],
      ignorePreflightErrors: ['CoreDNSUnsupportedPlugins', 'CoreDNSMigration'],
    },
    timeouts: { upgradeManifests: patience },
  };
  await site.plane.write('/root/upgrade.yaml', dump(configuration));
  await site.install(site.plane, 'kubeadm', '1.34');
}

export async function upgradeControlPlane({ plane }: Site): Promise<void> {
  mustSucceed(await plane.attempt(UPGRADE));
}

export async function failingUpgrade({ plane }: Site): Promise<string> {
  const { status, output } = await plane.attempt(UPGRADE);
  if (status === 0) throw new Error(`The upgrade succeeded:\n${output}`);
  return output;
}

/** Ends kubeadm as a lost ssh session does, once it has written this component's manifest. */
export async function interruptUpgrade({ plane }: Site, component: string): Promise<void> {
  await plane.sh(`systemd-run --unit=upgrade --same-dir --setenv=HOME=/root ${UPGRADE}`);
  await plane.until(
    `grep 'image:.*v1.34' /etc/kubernetes/manifests/${component}.yaml || { journalctl -u upgrade -n 20 >&2; false; }`,
    600_000,
  );
  await plane.sh('systemctl stop upgrade');
}

export async function upgradeKubelet(site: Site, machine: Machine): Promise<void> {
  await site.install(machine, 'kubelet', '1.34');
  await machine.sh('systemctl restart kubelet');
  await site.plane.until(`kubectl get node ${machine.name} | grep ' Ready .*v1.34'`);
}

/** Sets the gate in kubeadm's stored configuration and in the manifest, as was done long ago. */
export async function setRemovedGate(site: Site): Promise<void> {
  const section = `apiServer: {extraArgs: [{name: feature-gates, value: ${REMOVED_GATE}=true}]}`;
  await editConfiguration(site, `s/apiServer: {}/${section}/`);
  const program = '    - kube-apiserver\n';
  const flag = `    - --feature-gates=${REMOVED_GATE}=true\n`;
  await site.plane.edit('/etc/kubernetes/manifests/kube-apiserver.yaml', program, program + flag);
  await site.plane.until(
    `kubectl -n kube-system get pod kube-apiserver-cp-1 -o yaml | grep ${REMOVED_GATE}`,
  );
  await site.allIsUp();
}

export function unsetRemovedGate(site: Site): Promise<void> {
  return editConfiguration(site, 's/apiServer: {extraArgs.*/apiServer: {}/');
}

async function editConfiguration({ plane }: Site, script: string): Promise<void> {
  await plane.sh(`kubectl -n kube-system get configmap kubeadm-config -o json |
    jq -r .data.ClusterConfiguration | sed '${script}' >ClusterConfiguration
    kubectl -n kube-system create configmap kubeadm-config --from-file=ClusterConfiguration \\
      --dry-run=client -o yaml | kubectl replace -f -`);
}
