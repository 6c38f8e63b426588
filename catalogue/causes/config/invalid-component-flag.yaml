id: config/invalid-component-flag
title: A component is given a flag that it does not know, or a value that it refuses
mechanism: >-
  Each component parses its arguments first, and exits on any that it does not accept. Releases
  remove flags, so an argument that worked for years can stop a component after an upgrade.
stage: control-plane
frequency: common
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/cmd/kubelet/app/server.go
  - https://github.com/k3s-io/k3s/blob/005499a940eafe99977bcabd6991a888a4cb6642/pkg/cli/server/server.go
  - https://github.com/rancher/rke2/blob/v1.34.1+rke2r1/pkg/cli/cmds/root.go
  - https://github.com/rancher/k3s-product-docs/blob/264b00159535dffc56590463461e3624b3d246e9/docs/latest/modules/en/pages/release-notes-old/v1.25.X.adoc
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/cmd/kubelet/app/options/options.go

recognise:
  - any: ['unknown flag: --', 'flag provided but not defined: ']
    match: '(?:unknown flag|not defined): (?<flag>-{1,4}[A-Za-z][\w.-]{0,80})'
    except: 'flag: --(?:short|export|client)\b|defined: -(?:vmwarevsphere|amazonec2|azure|harvester|digitalocean|linode|openstack|hetzner|nutanix)-|defined: -test\.|-(?:disable|cluster-init|tls-san|write-kubeconfig(?:-mode)?|cluster-cidr|service-cidr|flannel-backend|datastore-endpoint)(?:[^\w-]|$)|--(?:network-plugin|container-runtime|cni-conf-dir|cni-bin-dir|image-pull-progress-deadline|pod-infra-container-image)(?:[^\w-]|$)'
    counts: retried
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: likely
    says: A program exits on its arguments
    summary: >-
      The flag <flag> is unknown to the program that gets it: it is misspelt, or this version does
      not have it
    fires:
      - 'Error: unknown flag: --insecure-port'
      - 'E0304 10:00:01.000000 812 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --log-file"'
      - 'flag provided but not defined: -experimental-initial-corrupt-check'
    silent:
      - 'error: unknown flag: --short'
      - Flag --pod-manifest-path has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.

  - any: ['unknown flag: --']
    match: 'unknown flag: (?<flag>--(?:network-plugin|container-runtime|cni-conf-dir|cni-bin-dir|image-pull-progress-deadline|pod-infra-container-image))(?:[^\w-]|$)'
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: proven
    summary: The kubelet is still given the flag <flag>, which its version has removed
    fix:
      - why: >-
          Take <flag> out of /var/lib/kubelet/kubeadm-flags.env, /etc/default/kubelet,
          /etc/sysconfig/kubelet or kubelet-arg. Then restart the kubelet, or the K3s or RKE2
          service
        run: systemctl restart kubelet
      - >-
        From v1.24 the kubelet cannot drive Docker itself. If the node used Docker, set up
        containerd or cri-dockerd, and give its socket with --container-runtime-endpoint.
      - >-
        If the kubelet package was upgraded by accident, install the version of the cluster again
        and hold it.
    fires:
      - 'Error: failed to parse kubelet flag: unknown flag: --network-plugin'

  - any: ['flag provided but not defined: ', 'unknown flag: --']
    match: '(?:unknown flag|not defined): (?<flag>-[\w-]{0,60}(?:disable|cluster-init|tls-san|write-kubeconfig(?:-mode)?|cluster-cidr|service-cidr|flannel-backend|datastore-endpoint))(?:[^\w-]|$)'
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: likely
    summary: >-
      The flag <flag> is not defined for this command: on K3s and RKE2 only a server takes it, not
      an agent
    fix:
      - >-
        Remove the server-only flags from the agent, in its unit or in INSTALL_K3S_EXEC, and run the
        installer again.
      - >-
        If the node should be a server, put "server" before the flags. With K3S_URL set, the
        installer makes an agent by default.
      - >-
        kubeadm has other names, and takes them only with init: --pod-network-cidr, --service-cidr
        and --apiserver-cert-extra-sans.
    fires:
      - 'level=fatal msg="flag provided but not defined: -tls-san"'
      - 'Error: unknown flag: --cluster-init'

  - any: ['invalid argument "', ' for flag -', 'flag needs an argument: ', 'bad flag syntax: ']
    match: 'invalid argument ".{0,500}" for "(?:-\w, )?--[\w.-]{1,80}" flag: |invalid (?:boolean )?value ".{0,500}" for flag -|flag needs an argument: -|bad flag syntax: -'
    except: feature.gate
    capture: '(?:" for "(?:-\w, )?|for flag |argument: |syntax: )(?<flag>-{1,4}[A-Za-z][\w.-]{0,80})'
    counts: retried
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: likely
    summary:
      - The flag <flag> is malformed, or has an invalid value
      - A flag is malformed, or has an invalid value
    fires:
      - 'failed to parse kubelet flag: invalid argument "x" for "--max-pods" flag: strconv.ParseInt: parsing "x": invalid syntax'
      - 'invalid value "2G" for flag -quota-backend-bytes: parse error'
      - 'Error: flag needs an argument: --audit-log-path'
      - 'Error: bad flag syntax: ----audit-log-path=/var/log/audit.log'

  - any: ['does not take any arguments, got', is not a valid flag]
    match: '"[\w-]{1,40}" does not take any arguments, got|''[^'']{0,200}'' is not a valid flag'
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: likely
    summary: >-
      A component is given a stray argument: a flag lacks its dashes, or its value is split at a
      space
    fires:
      - 'Error: "kube-apiserver" does not take any arguments, got ["foo"]'
      - error verifying flags, 'foo' is not a valid flag. See 'etcd --help'.

  - any: [admission-plugins plugin]
    match: admission-plugins plugin "(?<plugin>[^"]{0,60})" is unknown
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: proven
    summary:
      - >-
        The API server is told to use the admission plugin <plugin>, which its version does not have
      - The API server is told to use an admission plugin that its version does not have
    fix:
      - >-
        Take the plugin out of --enable-admission-plugins or --disable-admission-plugins, on every
        server. PodSecurityPolicy was removed in v1.25: set up Pod Security admission in its place.
    fires:
      - '"command failed" err="enable-admission-plugins plugin \"PodSecurityPolicy\" is unknown"'

  - any:
      - is not a valid mode
      - not supported or doesn't exist
      - 'unknown api groups '
      - is not in the list of known controllers
      - invalid tls-min-version
      - invalid egress-selector-mode
      - 'invalid port range '
      - flag is deprecated. Use --
      - ' flag: must be one of '
    match: authorization-mode "|Cipher suite |unknown api groups |known controllers|invalid (?:tls-min|egress-sel)|(?:fatal|FATA).{0,100}(?:invalid port range|flag is deprecated)|Invalid value .{1,80} for --
    capture: (?<problem>authorization-mode "\w{0,40}" is not a valid mode|Cipher suite \w{1,80} not supported|unknown api groups [\w.,]{1,100}|"[\w-]{1,60}" is not in the list of known controllers|invalid tls-min-version|invalid egress-selector-mode|invalid port range|[\w-]{1,40} flag is deprecated|Invalid value \S{1,60} for --[\w-]{1,40})
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: proven
    summary:
      - 'A component refuses one of its flags: <problem>'
      - A component refuses the value of one of its flags
    fires:
      - '"command failed" err="authorization-mode \"Foo\" is not a valid mode"'
      - "Error: Cipher suite foo not supported or doesn't exist"
      - '"command failed" err="unknown api groups foo"'
      - 'Error: "foo" is not in the list of known controllers'
      - 'level=fatal msg="invalid tls-min-version: unknown tls version \"1.2\""'
      - level=fatal msg="invalid egress-selector-mode none"
      - level=fatal msg="invalid port range 30000:32767"
      - level=fatal msg="no-deploy flag is deprecated. Use --disable instead."
      - 'level=fatal msg="Invalid value traefk for --disable flag: must be one of rke2-coredns,rke2-metrics-server"'

  - any:
      - service-account-issuer is a required flag
      - service-account-issuer are required flags
      - --etcd-servers must be specified
    capture: (?<setting>service-account-issuer|etcd-servers)
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: proven
    summary: The API server lacks the required flag --<setting>
    fix:
      - >-
        Add the flags that the message names. From v1.20 the API server needs
        --service-account-issuer, --service-account-key-file and --service-account-signing-key-file.
    fires:
      - 'Error: [service-account-issuer is a required flag, --service-account-signing-key-file and --service-account-issuer are required flags]'
      - 'Error: --etcd-servers must be specified'

  - any:
      - 'bad --node-ip "'
    match: 'bad --node-ip "(?<value>[^"]{1,100})"'
    rank: general
    clearedBy: [node-came-up]
    certainty: likely
    summary: >-
      The kubelet's --node-ip is <value>, which is not one IP address, or one of each family
    fix:
      - >-
        Give node-ip one address of the machine, or one IPv4 and one IPv6 address with a comma
        between them.
    fires:
      - 'failed to run Kubelet: bad --node-ip "192.0.2.10,192.0.2.11"'

  - any:
      - 'unknown shorthand flag: '
    match: 'flag: ''\w'' in (?<flag>-[a-z]{2,30}-[\w-]{1,60})'
    counts: pasted
    certainty: likely
    summary: 'The flag <flag> has one dash, and needs two'
    fires:
      - "Error: unknown shorthand flag: 'n' in -node-ip=192.0.2.10"

  - any:
      - 'invalid boolean value '
    match: 'value "[^"]{0,80}" for (?<flag>-[\w.-]{1,80})'
    counts: pasted
    certainty: likely
    summary: 'The flag <flag> takes only true or false'
    fires:
      - 'invalid boolean value "yes" for -client-cert-auth: parse error'

  - any:
      - 'invalid node labels: '
    match: 'kubelet|command failed'
    lasting: true
    clearedBy: [node-registered, node-came-up]
    certainty: proven
    summary: The kubelet's --node-labels holds a key or value that is no legal label
    confirm:
      - why: Find where it is set
        run: grep -rs node-label /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet /etc/rancher
    fix:
      - >-
        Use at most 63 letters, digits, hyphens, dots and underscores in a name or value, with no
        quotes or spaces. Then restart the service.
    fires:
      - "failed to validate kubelet flags: invalid node labels: 'a b' - a valid label must be an empty string or consist of alphanumeric characters"

  - any:
      - cluster-secret is deprecated. Use
      - no-flannel is deprecated. Use
      - '--docker is no longer supported'
    match: '(?<setting>cluster-secret|no-flannel|--docker) is '
    except: 'level=warn|WARN'
    lasting: true
    clearedBy: [node-came-up]
    certainty: likely
    summary: K3s no longer takes the setting <setting>
    confirm:
      - why: Find where it is set
        run: 'grep -rsE "cluster-secret|CLUSTER_SECRET|no-flannel|docker" /etc/rancher/k3s /etc/systemd/system/k3s*'
    fix:
      - >-
        Replace it as the message says, in config.yaml or the service unit, and restart K3s.
    fires:
      - 'level=fatal msg="cluster-secret is deprecated. Use --token instead."'
      - 'level=fatal msg="no-flannel is deprecated. Use --flannel-backend=none instead."'
      - 'level=fatal msg="--docker is no longer supported; to continue using docker, install cri-dockerd and set --container-runtime-endpoint"'

produces:
  api-server-not-listening: often
  kubelet-port-closed: sometimes
  kubelet-exits: sometimes
  k3s-server-fails: sometimes
  k3s-agent-fails: sometimes
  api-server-or-etcd-crashes: sometimes
  controller-crashes: sometimes
  kubeadm-kubelet-not-healthy: sometimes
  kubelet-port-refuses: sometimes
  local-api-server-down: sometimes
  k3s-not-started: sometimes
  rancher-waits-probes: sometimes
  rancher-waits-node: sometimes
  kubeadm-phase-failed: rarely

confirm:
  - why: Find where it is set
    run: grep -rn -e <flag> /etc/kubernetes/manifests /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml /etc/default /etc/sysconfig /etc/systemd/system /etc/rancher

fix:
  any:
    - Remove or correct the flag. The --help of this very version lists those that it takes.
    - >-
      If it began with an upgrade, the release notes say what replaces the flag. Many of the
      kubelet's have moved into its configuration file.
  kubeadm:
    - >-
      A control-plane flag is in /etc/kubernetes/manifests/. Change it in the kubeadm-config
      ConfigMap too, or the next upgrade brings it back.
    - why: >-
        The kubelet's flags are in /var/lib/kubelet/kubeadm-flags.env and /etc/default/kubelet or
        /etc/sysconfig/kubelet, its settings in /var/lib/kubelet/config.yaml. After the change
      run: systemctl restart kubelet
  k3s:
    - >-
      Look in /etc/rancher/k3s/config.yaml, in config.yaml.d/ and in the unit's ExecStart. Entries
      of kubelet-arg and kube-apiserver-arg are written name=value. Then restart the service.
  rke2:
    - >-
      Look in /etc/rancher/rke2/config.yaml, in config.yaml.d/ and in the unit's ExecStart. Entries
      of kubelet-arg and kube-apiserver-arg are written name=value. Then restart the service.
  rancher:
    - >-
      If Rancher made the cluster, change its machineGlobalConfig or machineSelectorConfig: Rancher
      overwrites the files on the node.

deadEnds:
  - 'Restarting or resetting the node: the same arguments are passed again.'
