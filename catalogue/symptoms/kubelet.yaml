symptoms:
  kubelet-silent:
    says: A kubelet has stopped reporting
    vague: true
    upTo: join
    wordings:
      # Rancher's pages show these words alone. A Node's own condition has a check of its
      # own.
      - any: [Kubelet stopped posting node status]
        except: 'NodeStatusUnknown'
        counts: pasted
        rank: wrapper
        fires:
          - Kubelet stopped posting node status.
      - any: ['status is now: NodeNotReady']
        match: 'Node (?<node>\S+) status is now'
        rank: wrapper
        readBy: node-turned-not-ready
        fires:
          - 'Node worker-1 status is now: NodeNotReady'

  node-silent:
    says: A Node has stopped reporting, and nothing shows whether its machine is up
    vague: true
    upTo: kubelet

  kubelet-port-closed:
    says: A kubelet has stopped reporting, and its port refuses connections

  kubelet-cut-off:
    says: A kubelet runs, but cannot reach the API server or log in to it
    vague: true
    upTo: kubelet
    next:
      - why: Its log says which. Read that machine too
        run: unstick diagnose --ssh USER@<address>

  runtime-down:
    says: A Node reports that its container runtime is down

  kubelet-exits:
    says: The kubelet exits
    vague: true
    leadsTo:
      - kubelet-port-refuses
      - kubeadm-kubelet-not-healthy
      - kubelet-silent
      - node-absent
    next:
      - why: Another line says why. On the node, diagnose the whole log
        run: journalctl -u kubelet -b | unstick diagnose -
    wordings:
      # From `systemctl status`. A first start pulls images, so it counts only after ten
      # minutes.
      - any: ['.service Active: failed', '.service Active: activating']
        match: '^(?<unit>kubelet)\.service Active: (?:failed|activating \(auto-restart|activating .{0,500}; (?:\d\dmin|\d+h|\d+ (?:day|week|month)))'
        counts: pasted
        rank: wrapper
        lasting: true
        clearedBy: [k3s-node-joined]
        says: The service <unit> does not come up
        fires:
          - |-
            ● kubelet.service - kubelet: The Kubernetes Node Agent
                 Loaded: loaded (/lib/systemd/system/kubelet.service; enabled; vendor preset: enabled)
                 Active: activating (auto-restart) (Result: exit-code) since Mon 2030-01-07 10:00:00 UTC; 3s ago
      - any:
          - 'kubelet.service: Failed with result'
          - 'kubelet.service: Main process exited'
          - kubelet.service entered failed state
          - kubelet.service failed
        counts: pasted
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - "systemd[1]: kubelet.service: Failed with result 'exit-code'."
          - 'systemd[1]: kubelet.service: main process exited, code=exited, status=1/FAILURE'
          - 'systemd[1]: Unit kubelet.service entered failed state.'
          - 'systemd[1]: kubelet.service failed.'

  kubelet-not-yet-admitted:
    says: The kubelet has no certificate or no Node yet
    vague: true
    upTo: join
    next:
      - "Add the kubelet's whole log, and the output of: kubectl get csr,nodes"
    wordings:
      # A new kubelet says all this in the second before it has its certificate and its
      # Node.
      - any:
          - 'system:anonymous'
          - current node from lister
          - set owner ref to the node lease
        match: '(?:event|reflector)\.go.{0,500}system:anonymous|(?:lister|node lease).{0,500}not found'
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - 'W0107 10:00:00.000000    1234 reflector.go:561] k8s.io/client-go/informers/factory.go:160: failed to list *v1.Node: nodes "worker-1" is forbidden: User "system:anonymous" cannot list resource "nodes" in API group "" at the cluster scope'
          - '"Error getting the current node from lister" err="node \"worker-1\" not found"'
          - 'failed to get node "worker-1" when trying to set owner ref to the node lease: nodes "worker-1" not found'

  approver-capped:
    says: The machine approver ignores all requests

  approver-refuses:
    says: The approver refuses a request

  kubelet-refused-by-clients:
    says: A client refuses the kubelet's certificate
    wordings:
      - any:
          - 'remote error: tls: bad certificate'
          - 'remote error: tls: unknown certificate auth'
        match: '\bkubelet(?:\[\d+\])?: .{0,200}TLS handshake error from'
        fires:
          - 'Jan 01 10:00:00 worker-1 kubelet[812]: I0101 10:00:00.000000     812 log.go:195] http: TLS handshake error from 192.0.2.10:51234: remote error: tls: bad certificate'
          - 'Jan 01 10:00:00 worker-1 kubelet[812]: I0101 10:00:00.000000     812 log.go:195] http: TLS handshake error from 192.0.2.10:51234: remote error: tls: unknown certificate authority'

  kubelet-credentials-expired:
    says: The kubelet has no valid credentials

  kubelet-certificate-lapsed:
    says: The kubelet has no valid credentials

  kubelet-finds-no-valid-certificate:
    says: The kubelet has no valid credentials
    wordings:
      - any:
          - since a valid client cert was found
          - No valid client certificate is found and the server is responsive
        except: 'has expired'
        clearedBy: [node-came-up, node-registered]
        fires:
          - 'It has been 5m0s since a valid client cert was found and the server is responsive, exiting.'
          - '"No valid client certificate is found and the server is responsive, exiting."'

  kubelet-renewal-overdue:
    says: A kubelet's certificate expired before it was renewed

  kubelet-request-unanswered:
    says: A kubelet's certificate expired before it was renewed

  kubelet-some-certificate-expired:
    says: A kubelet's certificate expired before it was renewed
    wordings:
      - any: [Current certificate is expired]
        except: 'kubernetes\.io/kubelet-serving|kube-apiserver-client-kubelet'
        clearedBy: [kubelet-certificate-loaded]
        fires:
          - Current certificate is expired.

  kubelet-some-request-unanswered:
    says: A kubelet's certificate request goes unanswered
    wordings:
      - any:
          - Certificate request was not signed
          - certificate signing request is denied
          - certificate signing request is not approved
          - cannot retrieve certificate signing request
        except:
          - 'kubernetes\.io/kubelet-serving|kube-apiserver-client-kubelet'
          - 'unable to rotate'
        clearedBy: [kubelet-certificate-loaded]
        fires:
          - 'certificate request was not signed: timed out waiting for the condition'
          - 'Certificate request was not signed: certificate signing request is not approved, reason: KubectlDeny, message: This CSR was denied by kubectl certificate deny.'
          - 'Failed while requesting a signed certificate from the master: cannot retrieve certificate signing request: Unauthorized'

  kubelet-rotation-retried:
    says: A kubelet's certificate request goes unanswered
    vague: true
    upTo: join
    wordings:
      # The last line of a failed round also follows when no request could be filed at all.
      - any: [still unable to rotate certs]
        capture:
          - 'kubernetes\.io/kubelet-(?<purpose>serving)'
          - 'kube-apiserver-(?<purpose>client)-kubelet'
        clearedBy: [kubelet-certificate-loaded]
        fires:
          - 'kubernetes.io/kube-apiserver-client-kubelet: Reached backoff limit, still unable to rotate certs: timed out waiting for the condition'

  kubelet-anonymous:
    says: The kubelet calls the API server without a certificate
    wordings:
      - any: ['system:anonymous']
        match: 'cannot \w+ (?:resource \W{0,3})?(?:nodes|csinodes|csidrivers|runtimeclasses|leases)(?:[^\w/]|$)|pkg/kubelet/'
        except: 'metrics\.k8s\.io'
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - 'failed to list *v1.Node: nodes "worker-1" is forbidden: User "system:anonymous" cannot list resource "nodes" in API group "" at the cluster scope'

  kubelet-unauthorized:
    says: The API server refuses the kubelet's credentials
    wordings:
      - any:
          - Unable to register node
          - Error updating node status
          - failed to ensure lease
          - failed to ensure node lease
        match: 'Unauthorized|asked for the client to provide credentials'
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - '"Unable to register node with API server" err="Unauthorized" node="worker-1"'
          - '"Error updating node status, will retry" err="error getting node \"worker-1\": Unauthorized"'
          - '"Failed to ensure lease exists, will retry" err="Unauthorized" interval="7s"'
          - 'failed to ensure node lease exists, will retry in 7s, error: Unauthorized'

  kubelet-still-bootstrapping:
    says: The kubelet has no client certificate and cannot get one
    vague: true
    upTo: join
    wordings:
      - any: [No valid client certificate is found but the server is not responsive]
        clearedBy: [node-came-up]
        fires:
          - '"No valid client certificate is found but the server is not responsive. A restart may be necessary to retrieve new initial credentials."'

  kubelet-name-not-its-own:
    says: A kubelet's certificate is for another node name than the one it uses
    vague: true
    wordings:
      # A cloud provider names the node after its VM, whatever the machine calls itself.
      - any:
          - is not allowed to modify node
          - 'cannot modify node '
          - can only access node lease with the same name
          - can only access CSINode with the same name
        counts: pasted
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - 'Unable to register node "ip-192-0-2-10.ec2.internal" with API server: nodes "ip-192-0-2-10.ec2.internal" is forbidden: node "ip-192-0-2-10" is not allowed to modify node "ip-192-0-2-10.ec2.internal"'
          - 'Unable to register node "ip-192-0-2-10.ec2.internal" with API server: nodes "ip-192-0-2-10.ec2.internal" is forbidden: node "ip-192-0-2-10" cannot modify node "ip-192-0-2-10.ec2.internal"'
          - 'leases.coordination.k8s.io "worker-2" is forbidden: User "system:node:worker-1" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node'
          - 'csinodes.storage.k8s.io "worker-2" is forbidden: User "system:node:worker-1" cannot get resource "csinodes" in API group "storage.k8s.io" at the cluster scope: can only access CSINode with the same name as the requesting node'

  kubelet-component-unauthorized:
    says: The API server refuses a component's credentials
    wordings:
      - any:
          - 'CSINode publishing: Unauthorized'
          - 'kube-scheduler: Unauthorized'
          - 'kube-controller-manager: Unauthorized'
          - 'Node: Unauthorized'
          - 'Service: Unauthorized'
          - 'Pod: Unauthorized'
        counts: pasted
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - 'Failed to contact API server when waiting for CSINode publishing: Unauthorized'
          - 'error retrieving resource lock kube-system/kube-scheduler: Unauthorized'
          - 'error retrieving resource lock kube-system/kube-controller-manager: Unauthorized'
          - 'k8s.io/client-go/informers/factory.go:160: failed to list *v1.Node: Unauthorized'
          - 'k8s.io/kubernetes/pkg/kubelet/kubelet.go:450: Failed to list *v1.Service: Unauthorized'
          - 'k8s.io/kubernetes/pkg/kubelet/config/apiserver.go:46: Failed to list *v1.Pod: Unauthorized'

  kubelet-request-not-found:
    says: The installer waits in vain for a node's certificate request
    vague: true
    upTo: join
    wordings:
      - any: [Could not find csr for nodes, 'RETRYING: Approve node certificates']
        counts: pasted
        rank: wrapper
        fires:
          - 'Could not find csr for nodes: worker-1.example.com'
          - 'FAILED - RETRYING: Approve node certificates when bootstrapping (30 retries left).'

  kubelet-client-certificate-gone:
    says: The kubelet has no client certificate
    vague: true
    upTo: join
    wordings:
      - any: ['kubelet-client-current.pem: no such file']
        counts: pasted
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - 'invalid configuration: unable to read client-cert /var/lib/kubelet/pki/kubelet-client-current.pem for default-auth due to open /var/lib/kubelet/pki/kubelet-client-current.pem: no such file or directory'

  kubelet-request-never-issued:
    says: The kubelet's log ends while its approved request has no certificate
    vague: true
    wordings:
      - any: ['is approved, waiting to be issued']
        counts: pasted
        rank: wrapper
        clearedBy: [node-came-up, node-registered, kubelet-request-issued]
        fires:
          - 'certificate signing request csr-7xk2p is approved, waiting to be issued'

  kubelet-plugin-token-refused:
    says: The API server refuses the network plugin's token
    vague: true
    wordings:
      - any: ['ClusterInformation: connection is unauthorized']
        counts: pasted
        rank: wrapper
        fires:
          - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized'

  kubelet-not-registered:
    says: The kubelet has not registered its node
    vague: true
    upTo: join
    leadsTo: [node-absent]
    next:
      - why: Another line says why. On the node, diagnose the whole log
        run: journalctl -u kubelet -b | unstick diagnose -
    wordings:
      - any:
          - Error getting node
          - failed to get node info
          - nodes have not yet been read
          - '] node "'
        match: 'not found|not yet been read'
        counts: pasted
        rank: wrapper
        clearedBy: [node-came-up, node-registered]
        fires:
          - '"Error getting node" err="node \"worker-1\" not found"'
          - 'eviction manager: failed to get summary stats: failed to get node info: node "worker-1" not found'
          - 'nodes have not yet been read at least once, cannot construct node object'
          - 'E0101 10:00:00.000000     812 kubelet.go:2183] node "worker-1" not found'

  kubelet-without-certificate:
    says: The kubelet has no certificate to serve
    wordings:
      - any: [no serving certificate available]
        clearedBy: [kubelet-serving-certificate-loaded]
        readBy: kubelet-without-certificate
        fires:
          - 'http: TLS handshake error from 192.0.2.10:49522: no serving certificate available for the kubelet'

  kubelet-certificate-not-renewed:
    says: A kubelet's serving certificate was not renewed

  kubelet-request-pending:
    says: A kubelet's request is Pending, and its purpose is not known

successes:
  kubelet-serving-certificate-loaded:
    - any: [rotation deadline]
      match: 'kubernetes\.io/kubelet-serving'
      fires:
        - 'kubernetes.io/kubelet-serving: Certificate expiration is 2025-01-01 10:00:00 +0000 UTC, rotation deadline is 2024-10-20 08:00:00 +0000 UTC'
  kubelet-request-approved:
    - any: ['] CSR csr-']
      match: 'CSR (?<csr>csr-\w+) approved'
      fires:
        - 'I0101 10:00:00.000000       1 controller.go:240] CSR csr-7xk2p approved'
  kubelet-talos-diagnostic-resolved:
    - any: [diagnostic resolved]
      match: 'kubelet-csr'
      fires:
        - '[talos] diagnostic resolved {"id": "kubelet-csr"}'
  kubelet-certificate-loaded:
    - any: [rotation deadline]
      match: '(?i)expiration'
      capture:
        - 'kubernetes\.io/kubelet-(?<purpose>serving)'
        - 'kube-apiserver-(?<purpose>client)-kubelet'
      fires:
        - 'kubernetes.io/kubelet-serving: Certificate expiration is 2025-01-01 10:00:00 +0000 UTC, rotation deadline is 2024-10-20 08:00:00 +0000 UTC'
  kubelet-request-issued:
    - any:
        - 'certificate signing request csr-'
        - 'certificate signing request node-csr-'
        - certificate signing request is issued
      match: '(?:csr-\S{1,100}|request) is issued'
      fires:
        - certificate signing request csr-7xk2p is issued
        - certificate signing request node-csr-Zm9vYmFyZXhhbXBsZQ is issued
        - '"Certificate signing request is issued" csr="csr-7xk2p"'

clues:
  kubelet-reports-reboot:
    - any: ['has been rebooted, boot id']
      match: 'Node (?<node>\S+) has been rebooted, boot id: (?<boot>[\w-]+)'
      fires:
        - 'Node worker-1 has been rebooted, boot id: 2a9a3704-b7e1-4bc4-ab7c-35cbc56c6f64'
  kubelet-takes-driver-from-runtime:
    - any: [cgroup driver setting received from the CRI runtime]
      fires:
        - '"Using cgroup driver setting received from the CRI runtime" cgroupDriver="systemd"'
