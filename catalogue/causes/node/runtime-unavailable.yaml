id: node/runtime-unavailable
title: The container runtime is down or does not offer the CRI
mechanism: >-
  The kubelet and kubeadm reach the runtime through the CRI, on a Unix socket. It may be stopped or
  listen elsewhere, or run without the CRI: the containerd.io package disables that plugin, and
  Kubernetes 1.26 and later need containerd 1.6.15 or newer.
stage: runtime
reach: node
system: node
frequency: common
references:
  - https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
  - https://github.com/containerd/containerd/blob/v1.7.0/RELEASES.md

confirm:
  - why: >-
      On the node: this must print the status of the runtime, and no error. K3s and RKE2 use
      /run/k3s/containerd/containerd.sock, and CRI-O /run/crio/crio.sock
    run: crictl --runtime-endpoint unix:///run/containerd/containerd.sock info
  - why: Read why it or its CRI plugin did not start
    run: journalctl -u containerd -u crio -n 50

fix:
  any:
    - why: >-
        On the node: start it, now and at boot. Not with K3s, RKE2 or CRI-O, which do not use this
        service
      run: sudo systemctl enable --now containerd
    - >-
      If that does not help, correct what its log objects to, and remove "cri" from disabled_plugins
      in /etc/containerd/config.toml if it is there.
    - why: After such a change. Running containers are not stopped
      run: sudo systemctl restart containerd
    - If containerd is older than 1.6.15, install a newer one.
    - Docker needs cri-dockerd since Kubernetes 1.24, and its socket given as the CRI socket.
  k3s:
    - >-
      Restart k3s or k3s-agent, which starts its own containerd. That logs to
      /var/lib/rancher/k3s/agent/containerd/containerd.log.
  rke2:
    - >-
      Restart rke2-server or rke2-agent, which starts its own containerd. That logs to
      /var/lib/rancher/rke2/agent/containerd/containerd.log.
  openshift:
    - The runtime is CRI-O. Read journalctl -u crio, and mend its settings with a MachineConfig.

deadEnds:
  - 'A working "docker ps" proves nothing: Docker does not use the CRI.'
  - Ignoring the preflight error does not help, as the kubelet needs the same socket.

recognise:
  - any: [unknown service runtime.v1, runtime API is not implemented for endpoint]
    except:
      - '(?i)Waiting for containerd startup'
      - 'runtime\.v1alpha|^\s*(?:FATA|ERRO|WARN)\[\d+\]'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: Calls to the container runtime end in "unknown service"
    certainty: likely
    summary: >-
      The container runtime on <machine> does not offer CRI v1: its CRI plugin is disabled or failed
      to load, or it is too old (containerd before 1.6)
    fix:
      - why: If containerd is older than 1.6.15, install a newer one
        run: containerd --version
      - >-
        Otherwise remove "cri" from disabled_plugins in /etc/containerd/config.toml, and correct
        whatever else its log objects to. For Docker, upgrade cri-dockerd to 0.3 or later.
      - why: Then restart it
        run: systemctl restart containerd
    fires:
      - 'validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock": rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService'

  # An old client gets this from a sound runtime, and crictl may ask another socket than the
  # kubelet.
  - any: [unknown service runtime.v1, runtime API is not implemented for endpoint]
    match: 'runtime\.v1alpha|^\s*(?:FATA|ERRO|WARN)\[\d+\]'
    except: '(?i)Waiting for containerd startup'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: Calls to the container runtime end in "unknown service"
    certainty: likely
    summary: >-
      The container runtime on <machine> answers but does not offer the CRI: its plugin is off,
      failed to load or has another version
    fires:
      - 'level=fatal msg="getting status of runtime failed: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService"'

  - any: [containerd.sock, crio.sock, dockerd.sock, docker.sock]
    match:
      - &runtime-socket '(?<socket>/(?:[\w.-][\w./-]{0,80}?)?(?:containerd|crio|cri-dockerd|dockershim|docker)\.sock)'
      - &no-answer '(?i)no such file|connection refused|deadline exceeded|timeout|Cannot connect'
      - '(?i)dial|connect'
    except:
      - &cadvisor-probe '(?i)container factory|factory failed|api service|CRI-O not connected'
      # The shim of each container says this whenever containerd restarts.
      - '\.sock\.ttrpc'
      - &only-trying '(?i)Waiting for (?:containerd|CRI) (?:startup|connection)|dockershim\.sock|addrConn'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: Nothing answers at <socket>
    certainty: likely
    summary: No container runtime answers at <socket> on <machine>
    fires:
      - 'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix /run/containerd/containerd.sock: connect: no such file or directory"'
      - 'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix /var/run/crio/crio.sock: connect: no such file or directory"'
      - 'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix /var/run/cri-dockerd.sock: connect: connection refused"'
      - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
    silent:
      - 'I0302 11:58:01.120000     811 plugin.go:41] CRI-O not connected: dial unix /var/run/crio/crio.sock: connect: no such file or directory'
      - 'level=error msg="post event" error="failed to connect: dial unix /run/containerd/containerd.sock.ttrpc: connect: connection refused"'

  # K3s polls the containerd that it has just started, and crictl tries dockershim first.
  - any: [containerd.sock, crio.sock, dockerd.sock, dockershim.sock, docker.sock]
    match:
      - *runtime-socket
      - *no-answer
      - '(?i)dial|connect'
      - *only-trying
    except: *cadvisor-probe
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: Nothing answers at <socket>
    certainty: possible
    fires:
      - 'Waiting for containerd startup: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial unix /run/k3s/containerd/containerd.sock: connect: connection refused"'
      - 'connection error: desc = "transport: dial unix /var/run/dockershim.sock: connect: no such file or directory"'

  - any: ['[ERROR CRI]', '[ERROR Service-Docker]', container runtime is not running]
    except: '\[WARNING CRI|unknown service runtime\.v1|runtime API is not implemented|output: time="[^"]{1,40}"\s*$'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: The container runtime is not running
    certainty: likely
    summary: &not-running The container runtime on <machine> is not running, or not where it is looked for
    fires:
      - '[ERROR CRI]: container runtime is not running: output: , error: exit status 1'
      - "[ERROR Service-Docker]: docker service is not active, please run 'systemctl start docker.service'"

  - any:
      - failed to load plugin io.containerd.grpc.v1.cri
      - failed to create CRI service
      - Failed to start containerd container runtime
      - Failed to start containerd.service
      - Failed to start Docker Application Container
      - Failed to start docker.service
      - Failed to start Container Runtime Interface for OCI
      - Failed to start crio.service
      - Failed to start CRI Interface for Docker
      - Failed to start cri-docker.service
      - failed to get docker version
      - get remote runtime typed version failed
      - docker is required for container runtime
      - Container runtime endpoint address was not specified
    except: '\[WARNING |\[ERROR (?:CRI|Service-Docker)\]'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: The container runtime is not running
    certainty: likely
    summary: *not-running
    fires:
      - 'level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="failed to create CRI service: failed to create cni conf monitor for default: failed to create cni conf dir=/etc/cni/net.d for watch: mkdir /etc/cni: not a directory"'
      - Failed to start containerd container runtime.
      - Failed to start containerd.service - containerd container runtime.
      - Failed to start Docker Application Container Engine.
      - Failed to start docker.service - Docker Application Container Engine.
      - Failed to start Container Runtime Interface for OCI (CRI-O).
      - Failed to start crio.service - Container Runtime Interface for OCI (CRI-O).
      - Failed to start CRI Interface for Docker Application Container Engine.
      - Failed to start cri-docker.service - CRI Interface for Docker Application Container Engine.
      - 'failed to run Kubelet: failed to create kubelet: failed to get docker version: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
      - 'failed to run Kubelet: failed to create kubelet: get remote runtime typed version failed: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService'
      - '[preflight] WARNING: Couldn''t create the interface used for talking to the container runtime: docker is required for container runtime: exec: "docker": executable file not found in $PATH'
      - '"command failed" err="failed to validate kubelet flags: the container runtime endpoint address was not specified or empty, use --container-runtime-endpoint to set"'

  # containerd 2 names the plugin in a field.
  - any: [id=io.containerd.grpc.v1.cri]
    match: 'failed to load plugin'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: The container runtime is not running
    certainty: likely
    summary: *not-running
    fires:
      - 'level=warning msg="failed to load plugin" error="invalid plugin config" id=io.containerd.grpc.v1.cri type=io.containerd.grpc.v1'

  - any: [ensure docker is not running or delete]
    lasting: true
    clearedBy: [runtime-answered, node-came-up]
    certainty: likely
    summary: Docker on <machine> does not start, as another dockerd runs or has left its pid file
    fix:
      - Stop the other dockerd, such as one from a snap. If none runs, delete /var/run/docker.pid.
    fires:
      - 'failed to start daemon, ensure docker is not running or delete /var/run/docker.pid: process with PID 812 is still running'

  # crictl's own record follows, and says more.
  - any:
      - 'container runtime is not running'
    match: 'ERROR CRI.{0,60}output: time="[^"]{1,40}"\s*$'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: The container runtime is not running
    certainty: possible
    fires:
      - '[ERROR CRI]: container runtime is not running: output: time="2024-05-01T10:00:00Z"'

  - any:
      - 'the runtime has been started'
    match: 'level=fatal'
    except: '\.sock'
    clearedBy: [runtime-answered, node-came-up, node-registered]
    says: The container runtime is not running
    certainty: likely
    summary: *not-running
    fires:
      - 'level=fatal msg="failed to connect: failed to connect, make sure you are running as root and the runtime has been started: context deadline exceeded"'

  - any:
      - 'container runtime condition "RuntimeReady" is not true'
    except: '\[WARNING '
    lasting: true
    clearedBy: [kubeadm-init-finished, kubeadm-join-finished]
    certainty: likely
    summary: The container runtime answers, but reports that it is not ready
    fires:
      - '[ERROR CRI]: container runtime condition "RuntimeReady" is not true. reason: , message:'

produces:
  runtime-down: always
  pod-state-unknown: usually
  rke-docker-out-of-reach: usually
  runtime-does-not-start: usually
  runtime-unwell: usually
  api-server-refuses-connection: often
  capacity-unknown: often
  node-not-ready: often
  node-not-ready-taint: often
  overlay-unusable: often
  kubelet-exits: often
  kubeadm-kubelet-not-healthy: often
  kubelet-port-refuses: often
  network-agent-not-started: sometimes
  pod-not-created: sometimes
  kubeadm-phase-failed: sometimes
  kubelet-silent: sometimes
  local-api-server-down: rarely
