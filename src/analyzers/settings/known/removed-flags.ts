/**
 * Flags by the minor release that removed them, up to v1.36. Tried on the programs of v1.22 to v1.25
 * and of v1.29 to v1.34. The other releases were read in their source.
 */

import { words } from './shape.js';

export const COMPONENTS = [
  'kubelet',
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kube-proxy',
] as const;
export type Component = (typeof COMPONENTS)[number];

const KLOG = `add-dir-header alsologtostderr log-backtrace-at log-dir log-file log-file-max-size
  logtostderr one-output skip-headers skip-log-headers stderrthreshold`;

const REMOVED: Record<Component, Record<number, string>> = {
  kubelet: {
    23: 'experimental-bootstrap-kubeconfig seccomp-profile-root',
    24: `cni-bin-dir cni-cache-dir cni-conf-dir docker docker-endpoint docker-env-metadata-whitelist
      docker-only docker-root docker-tls docker-tls-ca docker-tls-cert docker-tls-key
      dynamic-config-dir experimental-check-node-capabilities-before-mount
      experimental-logging-sanitization image-pull-progress-deadline network-plugin
      network-plugin-mtu non-masquerade-cidr really-crash-for-testing`,
    25: 'experimental-kernel-memcg-notification',
    26: KLOG,
    27: 'container-runtime master-service-namespace',
    30: 'azure-container-registry-config',
    31: 'iptables-drop-bit iptables-masquerade-bit keep-terminated-pod-volumes',
    34: 'cloud-config register-schedulable',
    35: 'pod-infra-container-image',
  },
  'kube-apiserver': {
    19: 'basic-auth-file',
    22: 'kubelet-https',
    24: `address deserialization-cache-size enable-swagger-ui experimental-encryption-provider-config
      experimental-logging-sanitization insecure-bind-address insecure-port port target-ram-mb`,
    25: 'service-account-api-audiences',
    26: `${KLOG} identity-lease-duration-seconds identity-lease-renew-interval-seconds`,
    27: 'master-service-namespace',
    31: 'cloud-provider-gce-l7lb-src-cidrs cloud-provider-gce-lb-src-cidrs',
    33: 'cloud-config cloud-provider',
  },
  'kube-controller-manager': {
    22: 'horizontal-pod-autoscaler-use-rest-clients',
    24: 'address deployment-controller-sync-period experimental-logging-sanitization port',
    25: `deleting-pods-burst deleting-pods-qps experimental-cluster-signing-duration
      register-retry-count`,
    26: KLOG,
    27: 'enable-taint-manager pod-eviction-timeout',
    31: `cloud-provider-gce-lb-src-cidrs horizontal-pod-autoscaler-downscale-delay
      horizontal-pod-autoscaler-upscale-delay volume-host-allow-local-loopback
      volume-host-cidr-denylist`,
  },
  'kube-scheduler': {
    23: 'policy-config-file policy-configmap policy-configmap-namespace use-legacy-policy-config',
    24: 'address experimental-logging-sanitization port',
    26: KLOG,
    28: 'lock-object-name lock-object-namespace',
  },
  'kube-proxy': { 26: KLOG, 31: 'proxy-port-range' },
};

/** The minor release under which a table lists this name. */
export function minorListing(table: Record<number, string>, name: string): number | undefined {
  const entry = Object.entries(table).find(([, names]) => words(names).includes(name));
  return entry && Number(entry[0]);
}

export function removedIn(component: Component, flag: string): number | undefined {
  return minorListing(REMOVED[component], flag);
}
