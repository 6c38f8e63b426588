/**
 * Feature gates by the minor release that removed or locked them. Read in the source of v1.23 to
 * v1.36, and tried on the programs of v1.23 to v1.25 and of v1.29 to v1.34.
 */

import { minorListing } from '../../settings/known/removed-flags.js';

type ByMinor = Record<number, string>;

const REMOVED: ByMinor = {
  24: `HugePageStorageMediumSize ImmutableEphemeralVolumes NamespaceDefaultLabelName RuntimeClass
    SetHostnameAsFQDN StreamingProxyRedirects ValidateProxyRedirects WarningHeaders
    csiMigrationRBD`,
  25: `CSIServiceAccountToken CSIVolumeFSGroupPolicy ConfigurableFSGroupPolicy EndpointSlice
    EndpointSliceNodeName EndpointSliceProxying GenericEphemeralVolume
    IngressClassNamespacedParams PodDisruptionBudget SelectorIndex
    StorageObjectInUseProtection TTLAfterFinished VolumeSubpath WindowsEndpointSliceProxying`,
  26: `CSIMigrationOpenStack CSRDuration DefaultPodTopologySpread DynamicKubeletConfig IndexedJob
    NonPreemptingPriority PodAffinityNamespaceSelector PodOverhead PreferNominatedNode
    ServiceLBNodePortControl ServiceLoadBalancerClass SuspendJob`,
  27: `CSIInlineVolume CSIMigration CSIMigrationAWS CSIMigrationAzureDisk
    ControllerManagerLeaderMigration DaemonSetUpdateSurge EphemeralContainers ExpandCSIVolumes
    ExpandInUsePersistentVolumes ExpandPersistentVolumes IPv6DualStack IdentifyPodOS
    LocalStorageCapacityIsolation NetworkPolicyEndPort StatefulSetMinReadySeconds`,
  28: `AdvancedAuditing CSIMigrationGCE CSIStorageCapacity DelegateFSGroupToCSIDriver
    DevicePlugins DisableAcceleratorUsageMetrics DryRun EndpointSliceTerminatingCondition
    KubeletCredentialProviders MixedProtocolLBService NetworkPolicyStatus
    PodHasNetworkCondition PodSecurity ServiceIPStaticSubrange ServiceInternalTrafficPolicy
    UserNamespacesStatelessPodsSupport WindowsHostProcessContainers`,
  29: `CSIMigrationvSphere CronJobTimeZone DownwardAPIHugePages GRPCContainerProbe
    JobMutableNodeSchedulingDirectives JobTrackingWithFinalizers
    LegacyServiceAccountTokenNoAutoGeneration MultiCIDRRangeAllocator OpenAPIV3
    ProbeTerminationGracePeriod RetroactiveDefaultStorageClass SeccompDefault TopologyManager`,
  30: `APISelfSubjectReview CSIMigrationAzureFile ExpandedDNSConfig
    ExperimentalHostUserNamespaceDefaulting IPTablesOwnershipCleanup KubeletPodResources
    LegacyServiceAccountTokenTracking MinimizeIPTablesRestore ProxyTerminatingEndpoints
    RemoveSelfLink SecurityContextDeny KubeletPodResourcesGetAllocatable`,
  31: `APIPriorityAndFairness CSIMigrationRBD CSINodeExpandSecret ConsistentHTTPGetHandlers
    CustomResourceValidationExpressions DefaultHostNetworkHostPortsInPodTemplates
    InTreePluginAWSUnregister InTreePluginAzureDiskUnregister InTreePluginAzureFileUnregister
    InTreePluginGCEUnregister InTreePluginOpenStackUnregister InTreePluginRBDUnregister
    InTreePluginvSphereUnregister JobReadyPods ReadWriteOncePod ServiceNodePortStaticSubrange
    SkipReadOnlyValidationGCE`,
  32: `CloudDualStackNodeIPs DRAControlPlaneController HPAContainerMetrics KMSv2 KMSv2KDF
    LegacyServiceAccountTokenCleanUp MinDomainsInPodTopologySpread
    NewVolumeManagerReconstruction NodeOutOfServiceVolumeDetach PodHostIPs ServerSideApply
    ServerSideFieldValidation StableLoadBalancerNodeSet ValidatingAdmissionPolicy
    ZeroLimitedNominalConcurrencyShares`,
  33: `APIListChunking AdmissionWebhookMatchConditions AggregatedDiscoveryEndpoint AppArmor
    AppArmorFields CPUManager DisableCloudProviders DisableKubeletCloudCredentialProviders
    EfficientWatchResumption JobPodFailurePolicy KubeProxyDrainingTerminatingNodes
    PDBUnhealthyPodEvictionPolicy PersistentVolumeLastPhaseTransitionTime RemainingItemCount
    VolumeCapacityPriority WatchBookmark`,
  34: `DevicePluginCDIDevices ElasticIndexedJob LegacySidecarContainers PodDisruptionConditions
    StatefulSetStartOrdinal`,
  35: `AllowServiceLBStatusOnNonLB ComponentSLIs CronJobsScheduledAnnotation LoadBalancerIPMode
    PodIndexLabel ProbeHostPodSecurityStandards SizeMemoryBackedVolumes
    StatefulSetAutoDeletePVC StrictCostEnforcementForVAP StrictCostEnforcementForWebhooks
    UserNamespacesPodSecurityStandards`,
  36: `CSIMigrationPortworx HonorPVReclaimPolicy InPlacePodVerticalScalingAllocatedStatus
    InTreePluginPortworxUnregister MemoryManager ServiceTrafficDistribution
    StructuredAuthorizationConfiguration TopologyAwareHints
    WatchFromStorageWithoutResourceVersion`,
};

const LOCKED_ON: ByMinor = {
  23: `CSIServiceAccountToken CSIVolumeFSGroupPolicy ConfigurableFSGroupPolicy EndpointSlice
    EndpointSliceNodeName EndpointSliceProxying GenericEphemeralVolume
    HugePageStorageMediumSize IPv6DualStack ImmutableEphemeralVolumes
    IngressClassNamespacedParams NamespaceDefaultLabelName PodDisruptionBudget RuntimeClass
    SelectorIndex SetHostnameAsFQDN StorageObjectInUseProtection TTLAfterFinished
    VolumeSubpath WarningHeaders WatchBookmark WindowsEndpointSliceProxying`,
  24: `CSIMigrationOpenStack CSIStorageCapacity CSRDuration ControllerManagerLeaderMigration
    DefaultPodTopologySpread EfficientWatchResumption IndexedJob NonPreemptingPriority
    PodAffinityNamespaceSelector PodOverhead PreferNominatedNode RemoveSelfLink
    ServiceLBNodePortControl ServiceLoadBalancerClass SuspendJob`,
  25: `CSIInlineVolume CSIMigration CSIMigrationAWS CSIMigrationAzureDisk CSIMigrationGCE
    DaemonSetUpdateSurge DisableAcceleratorUsageMetrics EphemeralContainers IdentifyPodOS
    LocalStorageCapacityIsolation NetworkPolicyEndPort PodSecurity StatefulSetMinReadySeconds`,
  26: `CPUManager DelegateFSGroupToCSIDriver DevicePlugins DryRun
    EndpointSliceTerminatingCondition JobTrackingWithFinalizers KubeletCredentialProviders
    MixedProtocolLBService ServerSideApply ServiceIPStaticSubrange
    ServiceInternalTrafficPolicy WindowsHostProcessContainers`,
  27: `AdvancedAuditing CSIMigrationAzureFile CSIMigrationvSphere CronJobTimeZone
    DownwardAPIHugePages GRPCContainerProbe JobMutableNodeSchedulingDirectives
    LegacyServiceAccountTokenNoAutoGeneration OpenAPIV3 SeccompDefault
    ServerSideFieldValidation TopologyManager`,
  28: `APISelfSubjectReview ExpandedDNSConfig ExperimentalHostUserNamespaceDefaulting
    IPTablesOwnershipCleanup KubeletPodResources KubeletPodResourcesGetAllocatable
    LegacyServiceAccountTokenTracking MinimizeIPTablesRestore NodeOutOfServiceVolumeDetach
    ProbeTerminationGracePeriod ProxyTerminatingEndpoints`,
  29: `APIListChunking APIPriorityAndFairness CSINodeExpandSecret
    CustomResourceValidationExpressions JobReadyPods KMSv2 KMSv2KDF ReadWriteOncePod
    RemainingItemCount ServiceNodePortStaticSubrange`,
  30: `AdmissionWebhookMatchConditions AggregatedDiscoveryEndpoint CloudDualStackNodeIPs
    ConsistentHTTPGetHandlers HPAContainerMetrics LegacyServiceAccountTokenCleanUp
    MinDomainsInPodTopologySpread NewVolumeManagerReconstruction PodHostIPs
    PodSchedulingReadiness StableLoadBalancerNodeSet ValidatingAdmissionPolicy
    ZeroLimitedNominalConcurrencyShares`,
  31: `AppArmor AppArmorFields DevicePluginCDIDevices DisableCloudProviders
    DisableKubeletCloudCredentialProviders ElasticIndexedJob JobPodFailurePolicy
    KubeProxyDrainingTerminatingNodes LogarithmicScaleDown PDBUnhealthyPodEvictionPolicy
    PersistentVolumeLastPhaseTransitionTime PodDisruptionConditions StatefulSetStartOrdinal`,
  32: `ComponentSLIs CronJobsScheduledAnnotation CustomResourceFieldSelectors LoadBalancerIPMode
    MemoryManager PodIndexLabel RetryGenerateName ServiceAccountTokenJTI
    ServiceAccountTokenNodeBindingValidation ServiceAccountTokenPodNodeInfo
    SizeMemoryBackedVolumes StatefulSetAutoDeletePVC StrictCostEnforcementForVAP
    StrictCostEnforcementForWebhooks StructuredAuthorizationConfiguration`,
  33: `AnyVolumeDataSource BtreeWatchCache CPUManagerPolicyOptions CRDValidationRatcheting
    CSIMigrationPortworx HonorPVReclaimPolicy JobBackoffLimitPerIndex JobSuccessPolicy
    MatchLabelKeysInPodAffinity NFTablesProxyMode NodeInclusionPolicyInPodTopologySpread
    RecursiveReadOnlyMounts ServiceAccountTokenNodeBinding ServiceTrafficDistribution
    SidecarContainers TopologyAwareHints`,
  34: `APIServerTracing AnonymousAuthConfigurableEndpoints AuthorizeNodeWithSelectors
    AuthorizeWithSelectors ConsistentListFromCache JobPodReplacementPolicy
    KubeletCgroupDriverFromCRI KubeletTracing MultiCIDRServiceAllocator NodeSwap
    OrderedNamespaceDeletion PodLifecycleSleepAction PodLifecycleSleepActionAllowZero
    ProbeHostPodSecurityStandards RecoverVolumeExpansionFailure RelaxedDNSSearchValidation
    RelaxedEnvironmentVariableValidation ResilientWatchCacheInitialization
    SchedulerQueueingHints SeparateTaintEvictionController StreamingCollectionEncodingToJSON
    StreamingCollectionEncodingToProtobuf StructuredAuthenticationConfiguration WinDSR
    WinOverlay`,
  35: `AggregatedDiscoveryRemoveBetaType AllowOverwriteTerminationGracePeriodSeconds
    DisableAllocatorDualWrite DynamicResourceAllocation ExecProbeTimeout ImageMaximumGCAge
    InPlacePodVerticalScaling JobManagedBy PodObservedGenerationTracking
    PreferSameTrafficDistribution SupplementalGroupsPolicy SystemdWatchdog`,
  36: `CSIServiceAccountTokenSecrets DRAAdminAccess DeclarativeValidation
    DisableNodeKubeProxyVersion ExternalServiceAccountTokenSigner GitRepoVolumeDriver
    ImageVolume InOrderInformers KubeletFineGrainedAuthz KubeletPSI
    KubeletPodResourcesDynamicResources KubeletPodResourcesGet MutableCSINodeAllocatableCount
    NodeLogQuery ProcMountType SELinuxChangePolicy SELinuxMountReadWriteOncePod
    SeparateCacheWatchRPC TopologyManagerPolicyOptions UserNamespacesSupport
    VolumeAttributesClass`,
};

/** kubeadm has gates of its own, in its ClusterConfiguration. */
const REMOVED_FROM_KUBEADM: ByMinor = {
  23: 'IPv6DualStack',
  31: 'UpgradeAddonsBeforeControlPlane',
  33: 'EtcdLearnerMode',
  35: 'WaitForAllControlPlaneComponents',
  36: 'ControlPlaneKubeletLocalMode',
};

/** How a release refuses this setting of a gate: "removed in v1.35". Undefined if it takes it. */
export function gateRefusal(program: string, gate: string, isOn: boolean, minor: number) {
  const isKubeadm = program === 'kubeadm';
  const removed = minorListing(isKubeadm ? REMOVED_FROM_KUBEADM : REMOVED, gate);
  if (removed && removed <= minor) return `removed in v1.${removed}`;
  const locked = isKubeadm || isOn ? undefined : minorListing(LOCKED_ON, gate);
  return locked && locked <= minor ? `locked to true in v1.${locked}` : undefined;
}
