programs:
  kubelet:
    stage: kubelet
    # It quotes the errors of its runtime, of the API server and of network plugins.
    priority: 1
    issues: kubernetes/kubernetes
    called: '^(?:kubelet|kubenswrapper|hyperkube|origin-node|atomic-openshift-node)'
    marks:
      - match: '\b(?:kubelet\w*|kuberuntime_\w+|pod_workers|eviction_manager|remote_runtime|nodelease|csi_plugin|certificate_manager|container_manager\w*)\.go:'
        fires: 'Oct 21 06:31:43 node-1 kubelet[21877]: E1021 06:31:43.245829   21877 kubelet.go:2259] Error updating node status, will retry: Put https://192.0.2.9/api/v1/nodes/node-1.example.com/status: net/http: TLS handshake timeout'
      - match: 'run Kubelet|kubelet (?:flag|config)|ContainerManager|invalid kernel flag'
        fires: 'invalid kernel flag: kernel/panic, expected value: 10, actual value: 0'
      - match: kube-node-lease
        fires: 'leases.coordination.k8s.io "worker-2" is forbidden: User "system:node:worker-1" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node'
    unit:
      - match: '(?i)Kubernetes (?:Kubelet|Node Agent)|start kubelet'
        fires: 'Failed to start Kubernetes Kubelet.'
    restsOn: [containerd, crio, docker]
    log: journalctl -b --no-pager -u kubelet
    settings:
      - systemctl cat kubelet
      - cat /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml
    milestones:
      registered:
        shows: runs
        says: the kubelet registered its node
        any: [Successfully registered node, was previously registered]
        upTo: join
        fires: Successfully registered node a
      ready:
        shows: runs
        says: the node became Ready
        any: [node status as it just became ready, 'event="NodeReady"', Recording NodeReady event]
        fires: Fast updating node status as it just became ready
      stopped:
        shows: undone
        says: kubelet was stopped
        any:
          - 'Stopped kubelet: The Kubernetes Node Agent'
          - Stopped kubelet.service
        fires:
          - 'Mar 04 09:10:00 worker-1 systemd[1]: Stopped kubelet: The Kubernetes Node Agent.'
          - 'Mar 04 09:10:00 worker-1 systemd[1]: Stopped kubelet.service - kubelet: The Kubernetes Node Agent.'
      inactive:
        shows: undone
        says: kubelet does not run
        any: 'Active: inactive (dead)'
        match: '\bkubelet\.service'
        fires: |-
          ○ kubelet.service - kubelet: The Kubernetes Node Agent
               Active: inactive (dead) since Wed 2026-03-04 09:00:00 UTC; 25min ago
      active:
        shows: alive
        says: kubelet runs
        any: 'Active: active (running)'
        match: '\bkubelet\.service Active: active \(running\) since [^;]{1,60}; (?:(?:[2-9]|\d\d)min|\d+(?:h| day| week| month| year))'
        fires: |-
          ● kubelet.service - kubelet: The Kubernetes Node Agent
               Active: active (running) since Wed 2026-03-04 09:00:00 UTC; 25min ago
    phases:
      - stage: join
        match: '/apis?/.{0,500}(?:no route to host|i/o timeout|no such host)'
        fires: 'E1230 10:00:00.000000 1 controller.go:1] "Failed to ensure lease exists, will retry" err="Get \"https://192.0.2.1:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/zebra-db7?timeout=10s\": dial tcp 192.0.2.1:6443: connect: no route to host"'
    lines:
      fatal:
        - match: failed to run Kubelet
          fires: 'Jan 25 15:49:46 cp-1 kubelet[70412]: E0125 15:49:46.694534   70412 run.go:74] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"'
        - match: 'Failed to start (?:ContainerManager|cAdvisor)'
          search: [Failed to start ContainerManager, Failed to start cAdvisor]
          fires: 'Failed to start ContainerManager system validation failed - Following Cgroup subsystem not mounted: [memory]'
      routine:
        - match: Systemd watchdog is not enabled
          fires: 'I0304 09:00:00.000000     811 watchdog_linux.go:137] "Systemd watchdog is not enabled or the interval is invalid, so health checking will not be started."'
        - match: '(?i)invalid capacity 0 on image filesystem'
          fires: 'E0302 11:58:01.120000     811 kubelet.go:1466] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'
        - match: '(?i)Image garbage collection failed once'
          fires: 'E0302 11:58:01.120000     811 kubelet.go:1466] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'
        - match: '(?i)unable to find data in memory cache'
          fires: 'E0304 09:00:00.000000     811 kubelet.go:1311] "Image garbage collection failed once. Stats initialization may not have completed yet" err="failed to get imageFs info: unable to find data in memory cache"'
        - match: '(?i)RuntimeConfig from runtime service failed'
          except: 'code = (?:Unavailable|DeadlineExceeded)'
          fires: 'E0304 09:00:00.000000     811 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService"'
          silent: 'E0304 09:00:00.000000     811 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
        - match: '(?i)Failed to set rlimit|checkpoint is not found|separate container filesystem'
          fires: 'E0304 09:00:00.000000     811 server.go:1258] "Failed to set rlimit on max file handles" err="operation not permitted"'
        - match: '(?i)pleg has yet to be successful|status check may not have completed yet'
          fires: 'E0304 09:00:00.000000     811 kubelet.go:2452] "Skipping pod synchronization" err="container runtime status check may not have completed yet"'
        - match: '(?i)last seen active 2562047h'
          fires: 'I0304 09:00:00.000000     811 kubelet.go:1779] skipping pod synchronization - [PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago; threshold is 3m0s]'
        - match: '(?i)Failed creating a mirror pod.{0,500}(?:already exists|no PriorityClass)'
          fires: 'E0304 09:00:00.000000     811 kubelet.go:3221] "Failed creating a mirror pod" err="pods \"etcd-cp-1\" already exists" pod="kube-system/etcd-cp-1"'
        - match: '(?i)No need to create a mirror pod'
          fires: 'I0304 09:00:00.000000     811 kubelet.go:3215] "No need to create a mirror pod, since node has been removed from the cluster" node="cp-1"'
        - match: '(?i)no relationship found between node'
          fires: 'E0304 09:00:00.000000     811 reflector.go:138] object-"example"/"settings": Failed to watch *v1.ConfigMap: failed to list *v1.ConfigMap: configmaps "settings" is forbidden: User "system:node:worker-1" cannot list resource "configmaps" in API group "" in the namespace "example": no relationship found between node ''worker-1'' and this object'
        - match: '(?i)failed to sync (?:configmap|secret) cache'
          fires: "E0304 09:00:00.000000     811 configmap.go:200] Couldn't get configMap example/settings: failed to sync configmap cache: timed out waiting for the condition"
        - match: '(?i)object "[^"]*"/"[^"]*" not registered'
          fires: 'E0304 09:00:00.000000     811 configmap.go:200] Couldn''t get configMap example/settings: object "example"/"settings" not registered'
        - match: '(?i)Failed to get the info of the filesystem'
          fires: 'E0304 09:00:00.000000     811 cri_stats_provider.go:448] "Failed to get the info of the filesystem with mountpoint" err="unable to find data in memory cache" mountpoint="/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs"'
        - match: '(?i)RemoveStaleState|ContainerStatus (?:from runtime service|for "\w+") failed'
          except: 'code = (?:Unavailable|DeadlineExceeded)'
          fires: 'E0304 09:00:00.000000     811 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = could not find container \"0a1b2c\"" containerID="0a1b2c"'
          silent: 'E0304 09:00:00.000000     811 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded" containerID="0a1b2c"'
        - match: '(?i)DeleteContainer returned error'
          fires: 'I0304 09:00:00.000000     811 pod_container_deletor.go:52] "DeleteContainer returned error" err="failed to get container status \"0a1b2c\": rpc error: code = NotFound desc = could not find container \"0a1b2c\""'
        - match: '(?i)Nameserver limits|Failed to get system container stats'
          fires: 'E0304 10:00:00.000000 811 dns.go:153] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted"'
        - match: '(?i)failed to get cgroup stats'
          fires: 'E0304 09:00:00.000000     811 summary_sys_containers.go:48] "Failed to get system container stats" err="failed to get cgroup stats for \"/system.slice/kubelet.service\": failed to get container info for \"/system.slice/kubelet.service\""'
        - match: '(?i)Partial failure issuing cadvisor'
          fires: 'E0304 09:00:00.000000     811 cadvisor_stats_provider.go:415] "Partial failure issuing cadvisor.ContainerInfoV2" err="partial failures: [\"/kubepods.slice\": RecentStats: unable to find data in memory cache]"'
        - match: '(?i)Unable to fetch (?:pod|container) log stats|collect filesystem stats'
          fires: 'E0304 09:00:00.000000     811 fsHandler.go:114] failed to collect filesystem stats - rootDiskErr: <nil>, extraDiskErr: could not stat "/var/log/pods/example/1.log" to get inode usage'
        - match: '(?i)Failed to (?:update stats|process watch event|create existing container|clear quota)'
          fires: 'W0304 09:00:00.000000     811 container.go:586] Failed to update stats for container "/kubepods.slice": /sys/fs/cgroup/cpuset/kubepods.slice/cpuset.mems found to be empty, continuing to push stats'
        - match: '(?i)because of race'
          fires: 'W0304 09:00:00.000000     811 manager.go:696] Error getting data for container /kubepods.slice/crio-0a1b2c.scope because of race condition'
        - match: '(?i)FlexVolume(?:: driver call failed| plugin directory)|dynamically probing plugins'
          fires: 'W0304 09:00:00.000000     811 driver-call.go:149] FlexVolume: driver call failed: executable: /opt/volume-plugins/nodeagent~uds/uds, args: [init], error: executable file not found in $PATH, output: ""'
          silent: 'MountVolume.SetUp failed for volume "flexvolume-dir" : mkdir /usr/libexec/kubernetes: read-only file system'
        - match: '(?i)Failed to unmarshal output for command: init'
          fires: 'E0304 09:00:00.000000     811 driver-call.go:262] Failed to unmarshal output for command: init, output: "", error: unexpected end of JSON input'
        - match: '(?i)Waiting for next certificate rotation'
          fires: 'I0304 09:00:00.000000     811 certificate_manager.go:431] "Waiting for next certificate rotation" sleep="7000h0m0s"'
        - match: '(?i)No (?:ready )?sandbox for pod can be found|very short watch'
          fires: 'I0304 09:00:00.000000     811 util.go:30] "No sandbox for pod can be found. Need to start a new one" pod="kube-system/etcd-cp-1"'
        - match: '(?i)orphaned pod|Probe failed|ExecSync cmd from runtime|is pending termination'
          fires: 'Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503'
        - match: '(?i)Failed to delete pod'
          fires: 'I0304 09:00:00.000000     811 kubelet.go:2153] "Failed to delete pod" pod="example/web-0" err="pod not found"'
        - match: '(?i)Registration of the \w+ container factory failed'
          fires: 'Registration of the crio container factory failed: Get "http://%2Fvar%2Frun%2Fcrio%2Fcrio.sock/info": dial unix /var/run/crio/crio.sock: connect: no such file or directory'
        - match: '(?i)CRI-O not connected'
          fires: 'W0304 09:00:00.000000     811 manager.go:159] CRI-O not connected: Get "http://%2Fvar%2Frun%2Fcrio%2Fcrio.sock/info": dial unix /var/run/crio/crio.sock: connect: no such file or directory'
        - match: '(?i)Rkt api service'
          fires: 'W0304 09:00:00.000000     811 manager.go:151] unable to connect to Rkt api service: rkt: cannot tcp Dial rkt api service: dial tcp 127.0.0.1:15441: getsockopt: connection refused'
      passing:
        - match: 'Probe failed" probeType="(?:Liveness|Startup)" pod="kube-system/(?:etcd|kube-apiserver)-'
          fires: 'I0304 09:00:00.000000     811 prober.go:116] "Probe failed" probeType="Startup" pod="kube-system/kube-apiserver-cp-1" containerName="kube-apiserver" probeResult="failure" output="HTTP probe failed with statuscode: 500"'
      echo:
        - match: '(?i)^nodes? "?[\w.-]+"? not found|nodes have not yet been read'
          fires: nodes have not yet been read at least once, cannot construct node object
        - match: '(?i)"system:anonymous"'
          fires: 'pkg/kubelet/config/apiserver.go:46: pods is forbidden: User "system:anonymous" cannot list resource "pods"'
      keywords: '(?i)eviction manager'
    # Its own, and those of the node problem detector that leave a node unusable.
    nodeConditions:
      - { type: DiskPressure, stage: machine, component: disk }
      - { type: OutOfDisk, stage: machine, component: disk }
      - { type: ReadonlyFilesystem, stage: machine, component: disk }
      - { type: MemoryPressure, stage: machine, component: memory }
      - { type: PIDPressure, stage: machine, component: kernel }
      - { type: KernelDeadlock, stage: machine, component: kernel }
      - { type: NetworkUnavailable, stage: network, component: pod network }
