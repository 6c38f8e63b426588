id: join/token-invalid
title: The join token is wrong, expired or deleted
mechanism: >-
  A new node proves itself with a shared token. kubeadm's tokens last 24 hours, and Cluster API's 15
  minutes; an expired one is deleted, together with its signature in the cluster-info ConfigMap. K3s
  and RKE2 compare the password in the token with the server's. Rancher's registration tokens die
  with the cluster or machine that they were made for.
stage: join
reach: node
system: node
frequency: common
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/bootstrap-tokens/
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
  - https://github.com/rancher/rke2-docs/blob/9477b7b1df1f0bd431cdabbb39fbdcd21cb82602/docs/security/token.md
  - https://github.com/k3s-io/k3s/blob/01388fee2d4682868dfbadba9195517e5016407e/install.sh
  - https://github.com/harvester/harvester/issues/7124
  - https://github.com/harvester/rancherd/pull/103

confirm:
  - why: >-
      kubeadm: the first six characters of the node's token must be listed, with time left. If not,
      kubeadm token create --print-join-command makes a new one
    run: sudo kubeadm token list
  - why: "K3s and RKE2: on a server, compare this with the node's token"
    run: sudo sh -c 'cat /var/lib/rancher/*/server/token'

fix:
  kubeadm:
    - why: >-
        On a control plane node, make a new join command, and run it on the node. It joins a worker:
        for a control plane node, add --control-plane and the other flags that you gave before
      run: sudo kubeadm token create --print-join-command
  k3s:
    - why: >-
        On a server, read the token; agents can use agent-token beside it. If the joining node has
        been a server of another cluster, stop it with k3s-killall.sh and move
        /var/lib/rancher/k3s/server aside: it joins nothing while it has a database. Keep a copy of
        that folder, as its data and snapshots cannot be read without the token in it. Put all of
        the new token under "token:" in /etc/rancher/k3s/config.yaml on the node, remove any other
        token from its service's flags and environment, and restart the service.
      run: sudo cat /var/lib/rancher/k3s/server/token
  rke2:
    - why: >-
        On a server, read the token; agents can use agent-token beside it. If the joining node has
        been a server of another cluster, stop it with rke2-killall.sh and move
        /var/lib/rancher/rke2/server aside: it joins nothing while it has a database. Keep a copy of
        that folder, as its data and snapshots cannot be read without the token in it. Put all of
        the new token under "token:" in /etc/rancher/rke2/config.yaml on the node, remove any other
        token from its service's flags and environment, and restart the service.
      run: sudo cat /var/lib/rancher/rke2/server/token
  rancher:
    - Copy the registration command from the cluster's page in Rancher, and run it again.
  harvester:
    - >-
      Set the token in /etc/rancher/rancherd/config.yaml and /oem/90_custom.yaml to that of the
      first node, and restart rancherd.
  cluster-api:
    - >-
      Make sure that the Machine never joined: its disks go with it, and on a working control plane
      an etcd member. Then delete the Machine, so that its replacement is made with a fresh token.

deadEnds:
  - >-
    The network and the firewall are not at fault when the server answers with a refusal.
  - Resetting the node and running the same command again presents the same token.

recognise:
  - any: [the bootstrap token is invalid, was not of the form, was not of form]
    match: '(?i)bootstrap token|\[a-z0-9\]\{6\}'
    except: '(?:Invalid value:|token) \[?""'
    lasting: true
    clearedBy: [kubeadm-join-finished]
    says: kubeadm cannot read the join token
    certainty: proven
    summary: The join token is not six letters or digits, a dot, and sixteen more
    fires:
      - 'error: [discovery.bootstrapToken.token: Invalid value: "abc": the bootstrap token is invalid, discovery.tlsBootstrapToken: Invalid value: "abc": the bootstrap token is invalid]'
      - 'the bootstrap token "abc" was not of the form "\\A([a-z0-9]{6})\\.([a-z0-9]{16})\\z"'
      - 'token ["abc"] was not of form ["\\A([a-z0-9]{6})\\.([a-z0-9]{16})\\z"]'

  # A token also goes missing when whatever should have fetched it has failed.
  - any: [the bootstrap token is invalid, was not of the form, was not of form]
    match:
      - '(?i)bootstrap token|\[a-z0-9\]\{6\}'
      - '(?:Invalid value:|token) \[?""'
    lasting: true
    clearedBy: [kubeadm-join-finished]
    says: kubeadm cannot read the join token
    certainty: likely
    summary: kubeadm was given no join token
    fires:
      - 'error: [discovery.bootstrapToken.token: Invalid value: "": the bootstrap token is invalid, discovery.tlsBootstrapToken: Invalid value: "": the bootstrap token is invalid]'
      - 'token [""] was not of form ["\\A([a-z0-9]{6})\\.([a-z0-9]{16})\\z"]'

  - any: [to match bootstrap bearer token, matching bearer token]
    match: 'bootstrap-token-(?<id>[a-z0-9]{6})'
    elsewhere: true
    says: The API server turns away a bootstrap token
    certainty: likely
    summary: The bootstrap token <id> is expired, deleted or wrong
    fires:
      - No secret of name bootstrap-token-abcdef to match bootstrap bearer token
      - Bootstrap secret kube-system/bootstrap-token-abcdef matching bearer token is deleted and awaiting removal

  - any:
      - Connection failed. Invalid token
      - failed to decode join token
      - 'failed to decode token: '
      - Failed to join the cluster using the provided token
      - '--token is required'
    counts: pasted
    rank: wrapper
    says: The join token is not accepted
    certainty: possible
    fires:
      - Connection failed. Invalid token (500).
      - 'failed to decode join token: illegal base64 data at input byte 8'
      - 'failed to decode token: illegal base64 data at input byte 8'
      - 'Error: Failed to join the cluster using the provided token.'
      - 'Error: --token is required'

    # Many programs speak of an invalid token format: the commoner wordings need K3s around
    silent:
      - 'level=error msg="login failed: invalid token format"'
  # them.
  - any: [invalid token CA hash length, invalid token format]
    match: &from-k3s '(?i)CA hash length|format K10|to join a cluster|level=fatal msg="--token|\b(?:k3s|rke2)\b|preparing server|validate (?:connection|token)|(?:FATA|ERRO)\[[^\]]{1,40}\] +(?:Error: )?(?:--|invalid )?token'
    except: '(?i)authenticate the request|bearer token|format K10'
    lasting: true
    clearedBy: [k3s-node-joined]
    says: The node cannot read its join token
    certainty: proven
    summary: The join token is cut short or malformed
    fires:
      - 'Failed to validate connection to cluster at https://192.0.2.10:6443: invalid token CA hash length'
      - 'Failed to validate connection to cluster at https://192.0.2.10:6443: invalid token format'

  # A token also goes missing when whatever should have fetched it has failed.
  - any:
      - token must not be empty
      - '--token is required'
      - token is required to join a cluster
    match: *from-k3s
    except: '(?i)authenticate the request|bearer token'
    lasting: true
    clearedBy: [k3s-node-joined]
    says: The node cannot read its join token
    certainty: likely
    summary: The node was given no join token
    fires:
      - 'Failed to validate connection to cluster at https://192.0.2.10:6443: token must not be empty'
      - 'FATA[0000] --token is required'
      - 'level=fatal msg="--token is required"'
      - 'starting kubernetes: preparing server: K3S_TOKEN is required to join a cluster'

  - any: [must be in format K10]
    lasting: true
    clearedBy: [k3s-node-joined]
    says: The node cannot read its join token
    certainty: likely
    summary: >-
      The server's own token is empty, malformed, or a bootstrap token that only agents can use
    fix:
      - >-
        If server/token under /var/lib/rancher/k3s or /var/lib/rancher/rke2 is empty, as after a
        power cut or a full disk, move it aside and restart the service.
      - >-
        Otherwise give it the cluster's server token. Do not make up a new one: the datastore is
        encrypted with the original.
    fires:
      - 'starting kubernetes: preparing server: failed to normalize server token; must be in format K10<CA-HASH>::<USERNAME>:<PASSWORD> or <PASSWORD>'

  - any:
      - failed to retrieve configuration from server
      - failed to validate server configuration
      - failed to bootstrap cluster data
      - 'token is not valid: '
      - '/v1-k3s/config'
      - '/v1-rke2/config'
      - '-kubelet.crt: 401'
    match:
      - '(?i)k3s|rke2|cluster|server|bootstrap|127\.0\.0\.1:6444'
      - '(?i)401 Unauthorized|403 Forbidden|not authorized|: Unauthorized|cluster data: forbidden'
    except: '(?i)CA certs|/server-bootstrap'
    lasting: true
    clearedBy: [k3s-node-joined]
    symptom: k3s-token-refused
    certainty: likely
    summary: The server refuses the password in the join token
    fires:
      - 'Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized'
      - 'starting kubernetes: preparing server: failed to validate server configuration: https://192.0.2.10:6443/v1-k3s/config: 401 Unauthorized'
      - 'Error: preparing server: failed to bootstrap cluster data: forbidden'
      - 'token is not valid: https://127.0.0.1:6444/apis: 401 Unauthorized'
      - 'Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: https://127.0.0.1:6444/v1-rke2/config: 401 Unauthorized'
      - 'Waiting to retrieve agent configuration; server is not ready: https://127.0.0.1:6444/v1-k3s/serving-kubelet.crt: 401 Unauthorized'

  - any: [invalid username/password combination]
    match: '(?i)Failed to authenticate request(?: from (?<client>\[[^\]]{2,45}\]|[^\s:]{1,60}))?'
    elsewhere: true
    says: The server turns away a joining node
    certainty: likely
    summary:
      - <client> joins with a token that the server refuses
      - A node joins with a token that the server refuses
    fires:
      - 'Failed to authenticate request from 192.0.2.21:40112: invalid username/password combination'

  - any: [encrypted with different token]
    lasting: true
    clearedBy: [k3s-server-started, k3s-node-joined]
    says: The server cannot decrypt the cluster's bootstrap data
    certainty: likely
    summary: This server's token is not the one that its datastore was made with
    fix:
      - >-
        Start this server with the original token: server/token under /var/lib/rancher/k3s or
        /var/lib/rancher/rke2, on another server or in the backup.
      - >-
        Only if a new cluster is meant: keep the old datastore, which may be that cluster's only
        copy, and give this server another, empty datastore.
    deadEnds:
      - 'A newly made token cannot help: the data is encrypted with the original one.'
    fires:
      - 'starting kubernetes: preparing server: bootstrap data already found and encrypted with different token'

  # The agents of deleted clusters knock for ever, so in a whole log this is background.
  - any: [Failed to handle tunnel request from remote address]
    match: '(?i)failed authentication|cluster not found'
    counts: pasted
    says: Rancher turns away an agent whose token or cluster it does not know
    certainty: possible
    fires:
      - 'Failed to handle tunnel request from remote address 192.0.2.21:40112: response 401: failed authentication'

  - any: [received while downloading, received while testing Rancher connection]
    match: '\b(?<status>401) received while (?:downloading (?:the |Rancher)|testing)'
    counts: once
    rank: wrapper
    clearedBy: [rancher-installer-finished]
    says: The installer gets HTTP <status> from Rancher
    certainty: possible
    fires:
      - '[ERROR]  401 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again'

  - any: ['/ping is not accessible']
    match: 'returned error: 401'
    counts: once
    rank: wrapper
    clearedBy:
      - rancher-installer-connected
      - rancher-installer-finished
      - rancher-agent-connected
    says: The agent or its installer cannot reach Rancher
    certainty: possible
    fires:
      - 'ERROR: https://rancher.example.com/ping is not accessible (The requested URL returned error: 401)'

  - any: [CATTLE_TOKEN was not set]
    lasting: true
    clearedBy: [rancher-installer-finished]
    says: The installer stops at once
    certainty: proven
    summary: The registration command has no token
    fires:
      - '[FATAL]  $CATTLE_TOKEN was not set.'

  - any:
      - because K3S_URL is defined, but K3S_TOKEN
    lasting: true
    certainty: proven
    summary: The install script was given K3S_URL, but no join token in K3S_TOKEN
    fix:
      - >-
        Set K3S_TOKEN to the content of /var/lib/rancher/k3s/server/node-token on the server. Put
        both variables after the pipe, directly before sh: sudo drops exported ones.
    fires:
      - "[ERROR]  Defaulted k3s exec command to 'agent' because K3S_URL is defined, but K3S_TOKEN, K3S_TOKEN_FILE or K3S_CLUSTER_SECRET is not defined."
  - any:
      - 'likely token mismatch or incorrect server URL'
      - 'generating plan: response hash'
    clearedBy: [rancher-installer-finished]
    counts: retried
    certainty: likely
    summary: >-
      The cluster token of the joining Harvester node is not the cluster's, so rancherd cannot
      fetch the CA certificate
    confirm:
      - why: 'On the first node: compare the part after the last colon with the token in /etc/rancher/rancherd/config.yaml of the new node'
        run: 'sudo cat /var/lib/rancher/rke2/server/node-token'
      - why: 'If they are the same, see whether Rancher is down, which also gives 502'
        run: 'kubectl -n cattle-system get pods -l app=rancher'
    fires:
      - 'failed to bootstrap system, will retry: generating plan: missing HMAC header in server response: likely token mismatch or incorrect server URL; verify the provided token matches the token on the server node'
      - 'failed to bootstrap system, will retry: generating plan: response hash (YWJj) does not match (ZGVm)'

  - any:
      - token credentials are the wrong format
      - token is not a valid token format
    lasting: true
    clearedBy: [k3s-node-joined]
    certainty: likely
    summary: The join token is cut short or malformed
    fires:
      - 'level=error msg="token credentials are the wrong format"'
      - 'level=error msg="token is not a valid token format"'

produces:
  join-waits-at-reachable-server: usually
  harvester-console-not-ready: usually
  k0s-join-failed: usually
  k3s-bootstrap-data-withheld: usually
  kubeadm-certificate-request-refused: usually
  kubeadm-configuration-refused: usually
  kubeadm-discovery-given-up: usually
  kubeadm-signature-missing: usually
  kubeadm-signature-wrong: usually
  rancher-rancherd-retries: usually
  rancherd-fails: usually
  k3s-agent-fails: often
  k3s-server-join-stops: often
  k3s-waiting-for-server: often
  kubeadm-join-hangs: often
  rancher-access-log-refusal: often
  rancher-installer-forbidden: often
  rancher-tunnel-taken-for-plain: often
  k3s-server-fails: often
  kubeadm-node-gets-no-certificate: sometimes
  kubelet-anonymous: sometimes
  kubeadm-phase-failed: sometimes
  node-absent: sometimes
  k3s-not-started: sometimes
  cluster-api-no-matching-node: rarely
  kubeadm-discovery-failed: rarely
  kubeadm-tls-bootstrap-late: rarely
  kubelet-unauthorized: rarely
  machine-row-without-node: rarely
