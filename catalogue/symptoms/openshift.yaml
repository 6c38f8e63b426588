symptoms:
  openshift-stalled-at-release-pull:
    says: The bootstrap machine cannot pull the release image
    vague: true
    upTo: boot
    wordings:
      - any: [Pull failed. Retrying, failed to download the release image]
        counts: once
        rank: wrapper
        clearedBy: [openshift-bootstrapped, openshift-installed]
        fires:
          - 'Pull failed. Retrying quay.io/openshift/okd:4.15...'
          - ERROR The bootstrap machine failed to download the release image

  openshift-stalled-at-ignition:
    says: A machine cannot fetch its Ignition config
    vague: true
    upTo: boot
    wordings:
      - any: ['GET result: Internal Server Error', job is running for Ignition]
        match: '(?i)ignition|:22623|GET result: '
        counts: once
        rank: wrapper
        clearedBy: [openshift-ignition-fetched, openshift-installed]
        fires:
          - 'ignition[700]: GET result: Internal Server Error'
          - A start job is running for Ignition (fetch) (10min 5s / no limit)

  openshift-stalled-at-etcd:
    says: The bootstrap machine waits for etcd on the control plane
    vague: true
    upTo: datastore
    wordings:
      - any: [etcdctl failed. Retrying]
        counts: once
        rank: wrapper
        clearedBy: [openshift-etcd-answered, openshift-bootstrapped, openshift-installed]
        fires:
          - 'bootkube.sh[1700]: etcdctl failed. Retrying in 5 seconds...'

  openshift-stalled-at-bootstrap:
    says: The bootstrap does not complete
    vague: true
    upTo: network
    wordings:
      - any:
          - Bootstrap failed to complete
          - waiting for Kubernetes API
          - Still waiting for the Kubernetes API
          - failed to wait for bootstrapping to complete
          - gather ClusterOperator status after
        except: 'before starting server'
        counts: once
        rank: wrapper
        clearedBy: [openshift-bootstrapped, openshift-installed]
        fires:
          - 'level=error msg="Bootstrap failed to complete: timed out waiting for the condition"'
          - 'level=fatal msg="waiting for Kubernetes API: context deadline exceeded"'
          - 'DEBUG Still waiting for the Kubernetes API: the server could not find the requested resource'
          - 'level=error msg="Failed to wait for bootstrapping to complete. This error usually happens when there is a problem with control plane hosts that prevents the control plane operators from creating the control plane."'
          - 'ERROR Attempted to gather ClusterOperator status after wait failure: listing ClusterOperator objects: the server could not find the requested resource'
      - any:
          - The bootkube service failed at stage
          - Failed to start Download the OpenShift Release Image
          - Dependency failed for Bootstrap a Kubernetes cluster
          - The bootstrap machine did not execute the
          - the bootstrap machine could not be reached and bootstrap logs were not collected
        counts: once
        rank: wrapper
        clearedBy: [openshift-bootstrapped, openshift-installed]
        fires:
          - 'ERROR The bootkube service failed at stage "cb-bootstrap"'
          - 'systemd[1]: Failed to start Download the OpenShift Release Image.'
          - 'systemd[1]: Dependency failed for Bootstrap a Kubernetes cluster.'
          - ERROR The bootstrap machine did not execute the release-image.service systemd unit
          - ERROR Invalid log bundle or the bootstrap machine could not be reached and bootstrap logs were not collected

  openshift-stalled-at-workers:
    says: Worker nodes do not join
    vague: true
    upTo: join
    wordings:
      - any: [minimum worker replica count, Make sure you have sufficient worker nodes]
        counts: once
        rank: wrapper
        clearedBy: [openshift-installed]
        fires:
          - 'minimum worker replica count (2) not yet met: current running replicas 0, waiting for [worker-1 worker-2]'
          - 'Some pods are not scheduled: Pod "router-default-1" cannot be scheduled: 0/3 nodes are available: 3 node(s) didn''t match node selector. Make sure you have sufficient worker nodes.'

  openshift-stalled-at-operators:
    says: Cluster operators do not become available
    vague: true
    upTo: add-ons
    wordings:
      - any:
          - failed to initialize the cluster
          - Cluster initialization failed because
          - Still waiting for the cluster to initialize
          - Degraded is True with
          - Available is False with
          - 'Degraded: '
        match: '(?i)initialize the cluster|cluster to initialize|Cluster initialization|operator \S+ (?:Degraded|Available) is|(?:^ERROR |level=error msg="?)\w{1,80}Degraded: '
        counts: once
        rank: wrapper
        clearedBy: [openshift-installed]
        fires:
          - 'ERROR failed to initialize the cluster: Cluster operators authentication, console, ingress are not available'
          - level=error msg=Cluster initialization failed because one or more operators are not functioning properly.
          - 'level=debug msg="Still waiting for the cluster to initialize: Some cluster operators are still updating: console, ingress"'
          - 'ERROR Cluster operator cloud-credential Degraded is True with CredentialsFailing: 1 of 5 credentials requests are failing to sync.'
          - 'ERROR Cluster operator ingress Available is False with IngressUnavailable: The "default" ingress controller reports Available=False'
          - 'ERROR Cluster operator kube-apiserver Degraded is True with GuardController_SyncError: GuardControllerDegraded: Missing operand on node master-0'
      # The names after the colon are no reason, so this is no wrapper.
      - any: ['failed to initialize the cluster: Some cluster operators are still updating']
        counts: once
        rank: general
        clearedBy: [openshift-installed]
        fires:
          - 'level=fatal msg=failed to initialize the cluster: Some cluster operators are still updating: console, ingress'

  openshift-credentials-not-issued:
    says: The cloud credential operator cannot issue credentials
    wordings:
      - any:
          - CredentialsProvisionFailure
          - credentials requests are failing to sync
          - InsufficientCloudCreds
        match: '(?i)fail(?:ed|ing)|insufficient|unable'
        counts: once
        rank: wrapper
        fires:
          - '{"message":"failed to grant creds: error syncing creds in mint-mode","reason":"CredentialsProvisionFailure","status":"True","type":"CredentialsProvisionFailure"}'
          - 'ERROR Cluster operator cloud-credential Degraded is True with CredentialsFailing: 1 of 5 credentials requests are failing to sync.'
          - 'type: InsufficientCloudCreds'

successes:
  openshift-etcd-answered:
    - any: [Starting cluster-bootstrap]
      fires:
        - 'bootkube.sh[1700]: Starting cluster-bootstrap...'
  openshift-bootstrapped:
    - any:
        - 'Bootstrap status: complete'
        - safe to remove the bootstrap resources
        - bootkube.service complete
      fires:
        - 'level=debug msg="Bootstrap status: complete"'
        - 'level=info msg="It is now safe to remove the bootstrap resources"'
        - 'bootkube.sh[1700]: bootkube.service complete'
  openshift-installed:
    - any: ['Install complete!']
      fires:
        - 'level=info msg="Install complete!"'
  openshift-ignition-fetched:
    - any: ['GET result: OK']
      fires:
        - 'ignition[700]: GET result: OK'
