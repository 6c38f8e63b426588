programs:
  openshift-install:
    stage: install
    sort: installer
    priority: 1
    issues: openshift/installer
    called: '^\.?openshift.install'
    marks:
      - match: 'Bootstrap failed to|Cluster operator \S+ \w+ is|initialize the cluster'
        fires: 'level=fatal msg=failed to initialize the cluster: Working towards 4.16.2'
      - match: 'install-config\.yaml|failed to (?:generate|load) asset|failed to fetch (?:dependency of|[A-Z][a-z])'
        fires: 'FATAL failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply using Terraform'
        silent:
          - 'containerd: failed to load TOML: /etc/containerd/config.toml: (12, 3): duplicated tables'
          - 'failed to load Kubelet config file /var/lib/kubelet/config.yaml'
      - match: 'OpenShift Installer'
        fires: 'DEBUG OpenShift Installer 4.16.2'
    restsOn: [bootkube]
    log: cat .openshift_install.log
    milestones:
      begun:
        shows: begun
        says: The installer has begun
        any: Creating infrastructure resources
        fires: 'INFO Creating infrastructure resources...'
      waits:
        shows: begun
        says: The installer waits for the bootstrap machine
        any: [for the Kubernetes API at, for bootstrapping to complete]
        fires: 'time="2026-03-04T09:00:00Z" level=info msg="Waiting up to 45m0s for bootstrapping to complete..."'
      config:
        shows: step
        says: The installer has accepted its configuration
        any: [Manifests created in, Ignition-Configs created in, Consuming Install Config]
        upTo: config
        fires: 'time="2026-03-04T08:06:02Z" level=info msg="Manifests created in: manifests and openshift"'
      api:
        shows: step
        says: The API of the bootstrap machine is up
        any: 'API v1.'
        match: 'API v1\.\S+ up\b'
        upTo: datastore
        fires: 'time="2026-03-04T09:04:10Z" level=info msg="API v1.29.6+aba1e8d up"'
      bootstrap:
        shows: step
        says: Bootstrapping is complete
        any: ['Bootstrap status: complete', safe to remove the bootstrap resources]
        upTo: join
        fires: 'level=debug msg="Bootstrap status: complete"'
      done:
        shows: done
        says: openshift-install succeeded
        any: 'Install complete!'
        fires: 'INFO Install complete!'
    phases: [datastore-errors, bad-settings, openshift, image-pull, openshift-boot]
    lines:
      symptom:
        - match: '(?i)^Working towards \d'
          fires: 'Working towards 4.16.2'
      fatal:
        - match: 'Bootstrap failed to complete|failed to initialize the cluster'
          fires: 'level=fatal msg=failed to initialize the cluster: Working towards 4.16.2'
      echo:
        - match: '(?i)^Cluster operator \S+ (?:Progressing|Upgradeable|Disabled|EvaluationConditionsDetected) is'
          fires: 'level=info msg=Cluster operator authentication Progressing is Unknown with NoData:'
        - match: '(?i)^Attempted to gather|^Use the following commands to gather'
          fires: 'level=info msg=Use the following commands to gather logs from the cluster'
        - match: '(?i)failed to complete the change'
          fires: 'level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to create cluster: failed to apply Terraform: failed to complete the change'
        - match: '(?i)^Failed to wait for bootstrapping'
          fires: 'level=error msg="Failed to wait for bootstrapping to complete. This error usually happens when there is a problem with control plane hosts that prevents the control plane operators from creating the control plane."'
      keywords: '(?i)openshift'
    names:
      dispensable: '^must-gather-'

  bootkube:
    stage: control-plane
    sort: installer
    priority: 1
    issues: openshift/installer
    called: '^(?:bootkube|release-image|bootstrap-pivot|node-image-pull|cluster-bootstrap)'
    marks:
      - match: 'bootkube\.(?:sh|service)'
        fires: 'Oct 25 19:34:04 localhost.localdomain bootkube.sh[913]: Trying to pull registry.example.com/ci-op-abcdefgh/release:latest...Failed'
    log: journalctl -b --no-pager -u release-image -u bootkube
    milestones:
      pulled:
        shows: over
        says: The release image was downloaded
        any:
          - Finished Download the OpenShift Release Image
          - Started Download the OpenShift Release Image
          - Finished release-image.service
        upTo: install
        fires:
          - 'Mar 04 09:01:00 boot-0 systemd[1]: Finished Download the OpenShift Release Image.'
          - 'Mar 04 09:01:00 boot-0 systemd[1]: Started Download the OpenShift Release Image.'
          - 'Mar 04 09:01:00 boot-0 systemd[1]: Finished release-image.service - Download the OpenShift Release Image.'
      api:
        shows: step
        says: The temporary API is up
        any: API is up
        upTo: control-plane
        fires: 'Mar 04 09:10:15 boot-0 bootkube.sh[2201]: API is up'
      done:
        shows: done
        says: bootkube succeeded
        any: bootkube.service complete
        fires: 'bootkube.sh[1700]: bootkube.service complete'
    phases:
      # bootkube then starts again, and its API being up once more mends nothing.
      - stage: join
        match: error while checking pod status
        fires: 'bootkube.sh[1700]: Error: error while checking pod status: timed out waiting for the condition'
      - openshift
      - image-pull
      - openshift-boot
    lines:
      fatal:
        - match: 'Error: error while checking pod status: '
          search: error while checking pod status
          fires: 'bootkube.sh[1700]: Error: error while checking pod status: timed out waiting for the condition'
      echo:
        - match: 'error while checking pod status: timed out'
          fires: 'bootkube.sh[1700]: Error: error while checking pod status: timed out waiting for the condition'
      # Manifests are tried again until their namespaces and definitions exist.
      passing:
        - match: '\[#\d+\] failed to create some manifests:\s*$'
          fires: 'bootkube.sh[1700]: [#7] failed to create some manifests:'
        - match: '": unable to get REST mapping for "'
          fires: 'bootkube.sh[1700]: "99_master-ssh.yaml": unable to get REST mapping for "99_master-ssh.yaml": no matches for kind "MachineConfig" in version "machineconfiguration.openshift.io/v1"'
        - match: '[Ff]ailed to create .{1,300} -n openshift-[\w-]{1,60}: namespaces "[\w-]{1,70}" not found'
          fires: 'bootkube.sh[1700]: "configmap-csr-controller-ca.yaml": failed to create configmaps.v1./csr-controller-ca -n openshift-config-managed: namespaces "openshift-config-managed" not found'
    names:
      nodeUnits: 'pivot|ostree|afterburn'

  cluster-version-operator:
    stage: upgrade
    priority: 2
    issues: openshift/cluster-version-operator
    called: '^cluster-version'
    marks:
      - match: 'Unable to apply \d'
        fires: 'Unable to apply 4.16.2: the cluster operator console is not available'
    objects:
      - kind: '^ClusterOperator\.'
        # These call the internet, and so fail on every disconnected cluster.
        name: '^(?:insights|marketplace|openshift-samples)$'
        ignored: true
      - kind: '^ClusterOperator\.'
        name: '^network$'
        stage: network
      - kind: '^ClusterOperator\.'
        name: '^machine-api$'
        stage: machine
      - kind: '^ClusterOperator\.'
        name: '^machine-config$'
        stage: upgrade
      - kind: '^ClusterOperator\.'
        conditions: '^(?:Available|Degraded)$'
        minutes: 0
        component: true
        relays: true
        working:
          noun: cluster operator
          state: available
      - kind: '^ClusterVersion\.'
        conditions: '^(?:Available|Failing|ReleaseAccepted)$'
        minutes: 60
        stage: upgrade
        relays: true
      - kind: '^\w+\.config\.openshift\.io$'
        changing: Progressing
      - kind: '\.openshift\.io$|^Object$'
        echo: '^NodeControllerDegraded'

  machine-config-daemon:
    stage: boot
    priority: 2
    issues: openshift/machine-config-operator
    called: '^machine-config'
    log: "journalctl -b --no-pager -u 'machine-config-daemon*'"
    lines:
      # The first boot ends with a reboot, which stops the unit that asked for it.
      harmless:
        - match: 'machine-config-daemon-(?:firstboot|host)\.service: (?:Failed with result ''signal''|Main process exited, code=killed, status=15/)'
          fires: "systemd[1]: machine-config-daemon-firstboot.service: Failed with result 'signal'."
          silent: "systemd[1]: machine-config-daemon-firstboot.service: Failed with result 'exit-code'."
      routine:
        - match: 'sed: can''t read /etc/yum\.repos\.d/\*\.repo'
          fires: "sh[2288]: sed: can't read /etc/yum.repos.d/*.repo: No such file or directory"
    essential:
      - stage: upgrade
        match: '^(?:rke2-|openshift-)?(?<name>machine-config-daemon)'
    objects:
      - kind: '^MachineConfigPool\.'
        conditions: '^(?:Node|Render|)Degraded$'
        stage: upgrade
        reportsPaused: true

  machine-api:
    stage: machine
    priority: 2
    issues: openshift/machine-api-operator
    called: '^(?:machine-api|metal3)'
    essential:
      - stage: join
        match: '^(?:rke2-|openshift-)?(?<name>machine-(?:approver|config-server|api-controllers))'
    objects:
      - kind: '^Machine\.machine\.openshift'
        conditions: '^InstanceExists$'
      - kind: 'openshift\.io$'
        phase: '^Running$'
        staleFailure: true

phases:
  openshift:
    - stage: machine
      match: '(?i)terraform|infrastructure|Platform \w+ Check|asset "Cluster"|quota|Error creating'
      fires: 'failed to generate asset "Platform Permissions Check": validate AWS credentials: current credentials insufficient for performing cluster installation'
    - stage: add-ons
      match: 'Cluster operator|initialize the cluster'
      fires: 'level=fatal msg=failed to initialize the cluster: Working towards 4.16.2'
    - stage: control-plane
      match: 'Bootstrap failed|Kubernetes API|bootstrapping|:6443'
      fires: 'level=error msg="Bootstrap failed to complete: timed out waiting for the condition"'

  openshift-boot:
    - stage: boot
      match: 'sysroot|ostree|pivot'
      fires: 'error: Remounting /sysroot read-write: Permission denied'

layouts:
  openshift:
    priority: 1
    settings:
      etcd: cat /etc/kubernetes/manifests/etcd-pod.yaml
      kube-apiserver: cat /etc/kubernetes/manifests/kube-apiserver-pod.yaml
      kube-controller-manager: cat /etc/kubernetes/manifests/kube-controller-manager-pod.yaml
      kube-scheduler: cat /etc/kubernetes/manifests/kube-scheduler-pod.yaml
      kubelet: [systemctl cat kubelet, cat /etc/kubernetes/kubelet.conf]
    stages:
      config: openshift-install explain installconfig
      install: 'journalctl -b --no-pager -u release-image -u bootkube -u kubelet | unstick diagnose -'
      control-plane: ['crictl ps -a | unstick diagnose -', openshift-install gather bootstrap]
      add-ons: 'oc get clusteroperators,nodes -o yaml | unstick diagnose -'
