/** From Kubernetes' guide to deprecated APIs. */

import { minorListing } from '../../settings/known/removed-flags.js';

/** A whole version of a group, or one kind of it. */
const REMOVED: Record<number, string> = {
  16: 'apps/v1beta1 apps/v1beta2',
  22: `admissionregistration.k8s.io/v1beta1/MutatingWebhookConfiguration
    admissionregistration.k8s.io/v1beta1/ValidatingWebhookConfiguration
    apiextensions.k8s.io/v1beta1 apiregistration.k8s.io/v1beta1
    certificates.k8s.io/v1beta1/CertificateSigningRequest coordination.k8s.io/v1beta1/Lease
    extensions/v1beta1 networking.k8s.io/v1beta1/Ingress networking.k8s.io/v1beta1/IngressClass
    rbac.authorization.k8s.io/v1beta1 scheduling.k8s.io/v1beta1/PriorityClass
    storage.k8s.io/v1beta1/CSIDriver storage.k8s.io/v1beta1/CSINode
    storage.k8s.io/v1beta1/StorageClass storage.k8s.io/v1beta1/VolumeAttachment`,
  25: `autoscaling/v2beta1 batch/v1beta1 discovery.k8s.io/v1beta1 events.k8s.io/v1beta1
    node.k8s.io/v1beta1 policy/v1beta1`,
  26: 'autoscaling/v2beta2 flowcontrol.apiserver.k8s.io/v1beta1',
  27: 'storage.k8s.io/v1beta1/CSIStorageCapacity',
  29: 'flowcontrol.apiserver.k8s.io/v1beta2',
  32: 'flowcontrol.apiserver.k8s.io/v1beta3',
};

export function apiRemovedIn(apiVersion: string, kind: string): number | undefined {
  return minorListing(REMOVED, apiVersion) ?? minorListing(REMOVED, `${apiVersion}/${kind}`);
}

const REMOVED_PLUGINS: Record<number, string> = {
  25: 'PodSecurityPolicy',
  30: 'SecurityContextDeny',
  31: 'PersistentVolumeLabel',
};

export function admissionPluginRemovedIn(plugin: string): number | undefined {
  return minorListing(REMOVED_PLUGINS, plugin);
}
