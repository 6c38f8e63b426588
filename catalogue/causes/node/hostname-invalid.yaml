id: node/hostname-invalid
title: The host name is not a legal node name
mechanism: >-
  The node takes its name from the host name. It must be a DNS name in lower case, without
  underscores, and at most 63 characters to fit its label.
stage: machine
reach: node
system: node
frequency: occasional
references:
  - https://github.com/openshift/assisted-service/blob/HEAD/internal/host/validator.go
  - https://github.com/kubernetes-sigs/kubespray/blob/HEAD/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml

recognise:
  - any:
      - RFC 1123 subdomain must consist
      - DNS-1123 subdomain must consist
      - must be no more than 63
    match: 'nodeRegistration\.name|Node "[^"]{1,260}" is invalid: \[?metadata\.(?:name|labels)|invalid node name|phase preflight.{0,40}name: Invalid|^\W{0,3}name: Invalid value'
    except: 'metadata\.labels: Invalid value: "[^"]{0,80}".{0,30}name part'
    capture: 'Invalid value: "(?<name>[^"]{1,260})"'
    lasting: true
    clearedBy: [node-came-up]
    certainty: likely
    summary:
      - >-
        "<name>" is not a legal node name: the host name is too long, or has characters such as an
        underscore
      - The host name of <machine> is not a legal node name
    fires:
      - 'nodeRegistration.name: Invalid value: "k8s_master": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'''
      - '"Unable to register node with API server" err="Node \"worker_1\" is invalid: metadata.name: Invalid value: \"worker_1\": a DNS-1123 subdomain must consist of lower case alphanumeric characters"'
      - 'Node "worker-1.a-very-long-name-of-the-department.internal.zone.example.com" is invalid: metadata.labels: Invalid value: "worker-1.a-very-long-name-of-the-department.internal.zone.example.com": must be no more than 63 characters'
    silent:
      - 'Service "my_app" is invalid: metadata.name: Invalid value: "my_app": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters'

  - any:
      - empty hostname is invalid
      - is forbidden, hostname should match
      - The host name localhost is forbidden
    lasting: true
    clearedBy: [node-came-up]
    certainty: proven
    summary: The host name of <machine> is empty, localhost or otherwise not allowed
    fires:
      - 'failed to run Kubelet: empty hostname is invalid'
      - The host name localhost is forbidden
      - 'Hostname localhost is forbidden, hostname should match pattern ^[a-z0-9][a-z0-9-]{0,62}(?:[.][a-z0-9-]{1,63})*$'

  - any: [to register node" node="localhost]
    match: '"localhost(?:\.localdomain)?"'
    counts: pasted
    severity: warning
    says: The node calls itself localhost
    certainty: possible
    fires:
      - '"Attempting to register node" node="localhost.localdomain"'

  - any:
      - Hostname must consist of lower case alphanumeric
    lasting: true
    certainty: likely
    summary: A host's name in the Kubespray inventory is not a legal node name
    fix:
      - Rename the host in the inventory, with lower-case letters, digits and hyphens only.
    fires:
      - '"msg": "Hostname must consist of lower case alphanumeric characters, ''.'' or ''-'', and must start and end with an alphanumeric character"'

  - any:
      - 'is not allowed to modify node'
      - 'cannot modify node '
    match: 'node "?(?<name>[a-z0-9.-]{0,63}[A-Z][\w.-]{0,200})"? (?:is not allowed to|cannot) modify'
    counts: retried
    clearedBy: [node-came-up, node-registered]
    certainty: likely
    summary: >-
      The host name <name> has capital letters: the kubelet's certificate keeps them, and the node
      name is lower case
    fires:
      - 'nodes "worker-a" is forbidden: node "Worker-A" is not allowed to modify node "worker-a"'
      - 'nodes "db1" is forbidden: node DB1 cannot modify node db1'

  - any:
      - '.nodeRegistration.name in the config file is a required value'
    lasting: true
    clearedBy: [kubeadm-init-finished, kubeadm-join-finished]
    certainty: proven
    summary: kubeadm finds no host name to use as the node name
    fires:
      - "nodeRegistration: Required value: --node-name or .nodeRegistration.name in the config file is a required value. It seems like this value couldn't be automatically detected in your environment"

produces:
  certified-node-absent: sometimes
  kubelet-exits: rarely
  k3s-server-fails: rarely
  k3s-agent-fails: rarely
  k3s-not-started: rarely
  kubelet-not-registered: rarely

confirm:
  - why: On the node
    run: hostname

fix:
  any:
    - why: Give it a short, unique name of lower-case letters, digits and hyphens, and join again
      run: sudo hostnamectl set-hostname <new-name>
  kubeadm: [Or pass --node-name.]
  k3s: [Or set node-name in config.yaml.]
  rke2: [Or set node-name in config.yaml.]
  openshift: ['The name comes from DHCP or reverse DNS: correct it there.']

deadEnds:
  - An entry in /etc/hosts does not change the name.
