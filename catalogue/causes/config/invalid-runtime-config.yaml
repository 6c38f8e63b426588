id: config/invalid-runtime-config
title: containerd, CRI-O or Docker refuses its configuration
mechanism: >-
  A file that is not valid TOML stops the runtime. If only the settings of the CRI plugin are
  refused, containerd runs without that plugin, and the kubelet finds no runtime.
stage: runtime
frequency: common
references:
  - https://github.com/flatcar-archive/coreos-overlay/pull/1214
  - https://github.com/containerd/containerd/blob/v1.7.20/services/server/config/config.go
  - https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
  - https://github.com/k3s-io/k3s/issues/4571
leadsTo: [node/runtime-unavailable]

recognise:
  - any:
      - failed to load TOML
      - failed to unmarshal TOML
      - unable to decode configuration /etc/crio
    except: no such file|permission denied|hosts\.toml|[Ii]gnoring unknown key|level=warn
    capture: (?:^|[^\w./-])(?<path>/[\w./-]{1,200}\.(?:toml|conf))\b
    lasting: true
    clearedBy: [runtime-answered, node-came-up, k3s-node-joined]
    certainty: proven
    summary:
      - The container runtime's configuration <path> is not valid TOML
      - The container runtime's configuration is not valid TOML
    fires:
      - 'containerd: failed to load TOML: /etc/containerd/config.toml: (12, 2): duplicated tables'
      - 'containerd: failed to unmarshal TOML: toml: table io.containerd.grpc.v1.cri already exists'
      - 'level=fatal msg="unable to decode configuration /etc/crio/crio.conf.d/10-crio.conf: toml: line 3: expected value"'
    silent:
      - 'level=warning msg="Ignoring unknown key in TOML" column=1 error="strict mode: fields in the document are missing in the target struct" file=/etc/containerd/config.toml'

  - any:
      - expect io.containerd.x.vx
      - expected containerd config version
      - no corresponding runtime configured in
      - '`systemd_cgroup` only works for runtime'
      - cannot be set at the same time
    match: io\.containerd|containerd config|containerd\.runtimes|cni\.bin_dir
    capture: (?<problem>invalid (?:\w{1,10} )?plugin (?:key )?URI "[\w.-]{1,60}"|expected containerd config version|no corresponding runtime|systemd_cgroup|cni\.bin_dirs)
    lasting: true
    clearedBy: [runtime-answered, node-came-up, k3s-node-joined]
    certainty: proven
    summary:
      - 'containerd refuses a setting of its config.toml: <problem>'
      - containerd refuses a setting of its config.toml
    fires:
      - 'containerd: failed to load TOML from /etc/containerd/config.toml: invalid disabled plugin URI "cri" expect io.containerd.x.vx'
      - 'containerd: expected containerd config version equal to or less than `3`, got `4`'
      - 'invalid plugin config: no corresponding runtime configured in `containerd.runtimes` for `containerd` `default_runtime_name = "nvidia"'
      - 'invalid plugin config: `systemd_cgroup` only works for runtime io.containerd.runtime.v1.linux'
      - 'invalid plugin config: `cni.bin_dir` and `cni.bin_dirs` cannot be set at the same time'

  - any: ['template: compiled_template:']
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: likely
    summary: >-
      The custom containerd template, config.toml.tmpl, does not fit this version of K3s or RKE2
    confirm:
      - why: The message gives the line
        run: cat -n /var/lib/rancher/*/agent/etc/containerd/*.tmpl
    fix:
      - >-
        Keep a copy of the template. Replace its content with {{ template "base" . }}, followed by
        only the tables that the base lacks. Then restart the service.
    fires:
      - 'level=fatal msg="template: compiled_template:7:7: executing \"compiled_template\" at <.DisableCgroup>: can''t evaluate field DisableCgroup in type templates.ContainerdConfig"'

  - any:
      - 'unable to configure the Docker daemon with file'
      - 'specified both as a flag and in the configuration file'
    capture: 'in the configuration file: (?<setting>[\w-]{1,40})'
    clearedBy: [runtime-answered, node-came-up]
    certainty: proven
    summary:
      - >-
        Docker refuses its daemon.json: <setting> is also given as a flag in docker.service
      - Docker refuses its daemon.json, which is not valid JSON or has a bad setting
    fix:
      - >-
        Correct /etc/docker/daemon.json, and test it with dockerd --validate. A setting may be
        there or in the unit (systemctl cat docker), not in both. Then restart Docker.
    confirm:
      - why: Read the file, and the flags in the unit
        run:
          - cat -n /etc/docker/daemon.json
          - systemctl cat docker
    fires:
      - 'unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character ''"'' after object key:value pair'
      - 'the following directives are specified both as a flag and in the configuration file: exec-opts: (from flag: [native.cgroupdriver=systemd], from file: [native.cgroupdriver=systemd])'

  - any:
      - 'container.Runtime.Name must be set'
    clearedBy: [node-came-up]
    certainty: likely
    summary: >-
      containerd's config.toml has a runtime table without runtime_type, as after adding only
      SystemdCgroup
    fix:
      - >-
        Add runtime_type = "io.containerd.runc.v2" to the table containerd.runtimes.runc, and
        restart containerd.
    fires:
      - 'failed to create containerd container: create container failed validation: container.Runtime.Name must be set: invalid argument'

  - any:
      - 'no sockets found via socket activation'
    clearedBy: [runtime-answered, node-came-up]
    certainty: likely
    summary: dockerd is told to listen on fd://, but docker.socket did not start it
    fix:
      - >-
        Unmask and start docker.socket, and start Docker with systemctl. Or change -H fd:// to -H
        unix:// in its unit.
    confirm:
      - why: It is masked or inactive
        run: systemctl status docker.socket
    fires:
      - 'failed to load listeners: no sockets found via socket activation: make sure the service was started by systemd'

produces:
  runtime-down: often
  runtime-does-not-start: sometimes
  k3s-server-fails: rarely
  k3s-agent-fails: rarely
  k3s-not-started: rarely
  kubelet-exits: rarely

confirm:
  - why: This parses the file as the daemon does. For CRI-O, run crio config
    run: containerd config dump

fix:
  any:
    - >-
      Correct the setting. A table may appear only once, and plugin names must fit the version line
      at the top.
    - why: Then, where containerd is a service of its own
      run: sudo systemctl restart containerd
    - why: >-
        Only for a containerd that you installed yourself: this prints the defaults. Keep a copy
        of config.toml, start from them, set SystemdCgroup = true and your registries again, and
        restart containerd
      run: containerd config default
  k3s:
    - >-
      Correct config.toml.tmpl or config-v3.toml.tmpl in /var/lib/rancher/k3s/agent/etc/containerd/.
      Start it with {{ template "base" . }} and add only tables that the base lacks. Then restart
      the service.
  rke2:
    - >-
      Correct config.toml.tmpl or config-v3.toml.tmpl in
      /var/lib/rancher/rke2/agent/etc/containerd/. Start it with {{ template "base" . }} and add
      only tables that the base lacks. Then restart the service.

deadEnds:
  - 'On K3s and RKE2, editing config.toml: it is written anew at each start.'
