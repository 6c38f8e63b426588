id: config/invalid-kubelet-config
title: The kubelet refuses its configuration
mechanism: >-
  The kubelet exits if its configuration file does not parse, or if its values are out of range or
  contradict each other.
stage: kubelet
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/apis/config/validation/validation.go
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/cmd/kubelet/app/server.go
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/helpers.go
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/pkg/kubelet/cm/cpumanager/policy_options.go
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/pkg/kubelet/userns/userns_manager.go

recognise:
  - any: [failed to load kubelet config file, failed to merge kubelet configs]
    match: 'failed to decode|was empty|yaml: |cannot unmarshal'
    except: no such file
    capture:
      - config file (?<path>/[\w./-]{1,200})
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary:
      - The kubelet's configuration file <path> is empty or does not parse
      - The kubelet's configuration file is empty or does not parse
    fires:
      - 'failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to decode: json: cannot unmarshal string into Go struct field KubeletConfiguration.maxPods of type int32'
      - 'failed to merge kubelet configs: yaml: line 3: mapping values are not allowed in this context'
    silent:
      - 'failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to read kubelet config file "/var/lib/kubelet/config.yaml", error: open /var/lib/kubelet/config.yaml: no such file or directory'

  - any: [failed to validate kubelet configuration]
    except: (?:unrecognized|cannot set) feature gate|on a host using cgroup v1|with swap on
    capture: 'invalid configuration: (?<setting>[a-z]{1,30}[A-Z][\w.]{1,60})'
    rank: general
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary:
      - The kubelet refuses its setting <setting>
      - The kubelet refuses a value of its configuration
    fires:
      - 'failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent (--image-gc-low-threshold) 80 must be less than imageGCHighThresholdPercent (--image-gc-high-threshold) 50, path: &TypeMeta{Kind:,APIVersion:,}'
      - 'failed to validate kubelet configuration, error: invalid configuration: memorySwap.swapBehavior "UnlimitedSwap" must be one of: "", "LimitedSwap" or "NoSwap"'

  - any: [invalid Node Allocatable configuration]
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: >-
      kubeReserved, systemReserved and the eviction threshold together reserve more than the node
      has
    fix:
      - >-
        Lower the reservations, or use a larger machine. Check their units: 500 is not 500Mi, and
        500 CPUs are not 500m.
    fires:
      - '"Failed to start ContainerManager" err="invalid Node Allocatable configuration. Resource \"memory\" has a reservation of 4Gi but capacity of 2Gi. Expected capacity >= reservation."'

  - any: [unsupported eviction signal, kubereserved.cpu to be greater than zero]
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's eviction or CPU reservation settings are invalid
    fires:
      - 'failed to run Kubelet: unsupported eviction signal memory.free'
      - the static policy requires systemreserved.cpu + kubereserved.cpu to be greater than zero

  - any:
      - '-reserved value failed to parse'
      - is not a subset of online-cpus
      - unable to parse reserved-cpus list
      - determined by Node Allocatable feature
      - references a NUMA node
      - you should specify the system reserved memory
      - unable to reserve the required amount of CPUs
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's reserved CPUs or memory are malformed, or do not fit this machine
    fix:
      - >-
        Correct kubeReserved, systemReserved, reservedSystemCPUs or reservedMemory, and restart the
        kubelet. lscpu shows the CPUs and NUMA nodes that exist.
      - >-
        With the Static memory policy, reservedMemory must add up to the memory of kubeReserved,
        systemReserved and the hard eviction threshold.
    fires:
      - 'failed to run Kubelet: --kube-reserved value failed to parse: cannot reserve "disk" resource'
      - 'failed to run Kubelet: reserved-cpus: 0-7 is not a subset of online-cpus: 0-3'
      - 'unable to parse reserved-cpus list: invalid range "3-1" (3 > 1)'
      - 'the total amount "1Gi" of type "memory" is not equal to the value "1124Mi" determined by Node Allocatable feature'
      - the reserved memory configuration references a NUMA node 1 that does not exist on this machine
      - '[memorymanager] you should specify the system reserved memory'
      - '[cpumanager] unable to reserve the required amount of CPUs (size of 0-1 did not equal 4)'

  - any:
      - grace period must be specified for the soft eviction
      - 'eviction percentage threshold '
      - invalid eviction grace period specified
      - eviction minimum reclaim specified for
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's eviction settings are invalid
    fix:
      - >-
        Give each signal of evictionSoft an entry in evictionSoftGracePeriod. Thresholds are
        positive, and at most 100%. Then restart the kubelet.
    fires:
      - 'failed to run Kubelet: grace period must be specified for the soft eviction threshold memory.available'
      - 'eviction percentage threshold nodefs.available must be <= 100%: 110%'
      - 'invalid eviction grace period specified: -1m, must be a positive value'
      - negative eviction minimum reclaim specified for memory.available

  - any:
      - 'Manager Policy option: '
      - '-level options not enabled, but option'
      - 'None policy: received unsupported options'
      - 'static policy options '
      - is incompatible with CPUManager
      - unsupported on machines with more than
    match: '(?i)unknown \w+ Manager|not enabled|unsupported|at the same time|incompatible'
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's CPU or topology manager refuses its policy or options
    fires:
      - 'unknown CPU Manager Policy option: "full-cpus-only"'
      - 'CPU Manager Policy Alpha-level Options not enabled, but option "align-by-socket" provided'
      - 'None policy: received unsupported options=map[full-pcpus-only:true]'
      - static policy options full-pcpus-only and distribute-cpus-across-cores can not be used at the same time
      - Topolgy manager single-numa-node policy is incompatible with CPUManager align-by-socket policy option
      - 'failed to run Kubelet: unsupported on machines with more than 8 NUMA Nodes'

  - any:
      - failed to parse container log max size
      - 'invalid MaxFiles '
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet refuses its containerLogMaxSize or containerLogMaxFiles
    fix:
      - >-
        Write the size as 10Mi, not 10MB, and keep at least 2 files. Then restart the kubelet.
    fires:
      - 'failed to initialize container log manager: failed to parse container log max size "10MB": quantities must match the regular expression'
      - 'failed to initialize container log manager: invalid MaxFiles 1, must be > 1'

  - any:
      - failed to load kubelet dropin file
    match: 'path: (?<path>/[\w./-]{1,200})'
    except: 'permission denied|no such file'
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's drop-in <path> does not parse, or lacks apiVersion and kind
    fix:
      - >-
        Correct <path>. It must start with apiVersion: kubelet.config.k8s.io/v1beta1 and kind:
        KubeletConfiguration. Then restart the kubelet.
    fires:
      - 'failed to load kubelet dropin file, path: /etc/kubernetes/kubelet.conf.d/10-pods.conf, no apiVersion/kind'

  - any:
      - kubelet user assigned ID
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The subordinate IDs of the user kubelet do not fit its pods
    confirm:
      - why: Read the user's ranges
        run: grep kubelet /etc/subuid /etc/subgid
    fix:
      - >-
        Drain the node. In /etc/subuid and /etc/subgid give kubelet one range that starts at a
        multiple of 65536 above 0, and holds 65536 IDs for each of maxPods. Then restart the
        kubelet.
    fires:
      - 'create user namespace manager: kubelet user assigned IDs are not enough to support 110 pods'

  - any:
      - 'failed to run Kubelet: invalid kubeconfig'
    match: 'no server found|no configuration has been provided|context was not found'
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: likely
    summary: The kubelet's kubeconfig is empty or incomplete
    confirm:
      - why: Read the file that --kubeconfig names
        run: sudo kubectl config view --kubeconfig /etc/kubernetes/kubelet.conf
    fix:
      - >-
        Put back the kubeconfig, with its cluster, user and current-context, and restart the
        kubelet.
    fires:
      - 'failed to run Kubelet: invalid kubeconfig: invalid configuration: no server found for cluster "default"'

  - any:
      - 'failed to run Kubelet: unknown authorization mode'
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's authorization.mode is unknown
    fix:
      - Set authorization.mode to Webhook, and restart the kubelet.
    fires:
      - 'failed to run Kubelet: unknown authorization mode RBAC'

  - any:
      - 'unknown policy: "'
    match: failed to run Kubelet
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: likely
    summary: The kubelet has no CPU or memory manager policy of that name
    fix:
      - >-
        Mind the case: cpuManagerPolicy is none or static, and memoryManagerPolicy is None or
        Static. Then restart the kubelet.
    fires:
      - 'failed to run Kubelet: unknown policy: "Static"'

  - any:
      - cgroups-per-qos was specified and cgroup-root was not
      - system container cannot be root
      - cannot exit on lock file contention
      - unable to determine reserved CPU resources for static
      - Align by socket is not compatible
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet refuses a setting that lacks another, or does not fit this machine
    fires:
      - 'invalid configuration: cgroups-per-qos was specified and cgroup-root was not specified. To enable the QoS cgroup hierarchy you need to specify a valid cgroup-root'
      - 'system container cannot be root ("/")'
      - 'failed to run Kubelet: cannot exit on lock file contention: no lock file specified'
      - '[cpumanager] unable to determine reserved CPU resources for static policy'
      - Align by socket is not compatible with hardware where number of sockets are more than number of NUMA

produces:
  kubelet-port-closed: often
  kubelet-exits: sometimes
  k3s-agent-fails: rarely
  k3s-server-fails: rarely

confirm:
  - why: Read the file that --config names
    run: cat -n /var/lib/kubelet/config.yaml

fix:
  any:
    - Correct the setting that the message names, and restart the kubelet.
  kubeadm:
    - why: Or keep a copy of the file, and write the cluster's own settings over it
      run:
        - kubeadm upgrade node phase kubelet-config
        - systemctl restart kubelet
  k3s:
    - >-
      The settings come from kubelet-arg in /etc/rancher/k3s/config.yaml, and from
      /var/lib/rancher/k3s/agent/etc/kubelet.conf.d/.
  rke2:
    - >-
      The settings come from kubelet-arg in /etc/rancher/rke2/config.yaml, and from
      /var/lib/rancher/rke2/agent/etc/kubelet.conf.d/.
  talos:
    - Correct machine.kubelet.extraConfig in the machine configuration.
  openshift:
    - Correct or remove the KubeletConfig object that made the file.

deadEnds:
  - Installing the kubelet again leaves the file as it is.
