import type { CauseCase } from '../cause-case.js';

const PINNED = 'a1'.repeat(32);
const ACTUAL = 'b2'.repeat(32);

function k3s(level: string, message: string, second = 0, host = 'worker-7') {
  const clock = `09:15:${String(second).padStart(2, '0')}`;
  return `Mar 04 ${clock} ${host} k3s[811]: time="2025-03-04T${clock}Z" level=${level} msg="${message}"`;
}

const AGENT_UP = k3s('info', 'k3s agent is up and running', 40);
const PASSWORD_REJECTED =
  "Waiting to retrieve agent configuration; server is not ready: Node password rejected, duplicate hostname or contents of '/etc/rancher/node/password' may not match server node-passwd entry";
const UNSIGNED = `error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "k3j9xq"`;
const DISCOVERY_SUCCEEDS = `I0304 09:15:01.000000 77 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "k3j9xq", will try again
I0304 09:15:07.000000 77 token.go:134] [discovery] Cluster info signature and contents are valid and TLS certificate validates against pinned roots, will use API Server "192.0.2.10:6443"`;

function tokenList(life: string) {
  return `$ kubeadm token list
TOKEN                     TTL         EXPIRES                USAGES                   DESCRIPTION   EXTRA GROUPS
k3j9xq.0123456789abcdef   ${life.padEnd(9)}   2025-03-05T09:00:00Z   authentication,signing   <none>        system:bootstrappers:kubeadm:default-node-token`;
}

function reboots(boot: string, times: number) {
  const line = `Warning Rebooted kubelet Node worker-7 has been rebooted, boot id: ${boot}\n`;
  return line.repeat(times);
}

function servers(...flags: string[][]) {
  const items = flags.map((own, index) => ({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: {
      name: `server-${index}`,
      annotations: { 'k3s.io/node-args': JSON.stringify(['server', ...own]) },
    },
  }));
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2);
}

const MIRROR_POD_OUTDATED =
  'I0304 09:15:00.000000 90 kubelet.go:1899] "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-cp-1"\n';

export const CASES: CauseCase[] = [
  {
    cause: 'join/token-invalid',
    fires: {
      'K3s is not authorized': [
        'likely',
        k3s(
          'info',
          'Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized',
        ),
      ],
      'RKE2 server gets 401': [
        'likely',
        'level=fatal msg="starting kubernetes: preparing server: failed to validate server configuration: https://192.0.2.10:9345/v1-rke2/config: 401 Unauthorized"',
      ],
      'old K3s agent': [
        'likely',
        k3s('error', 'token is not valid: https://127.0.0.1:6444/apis: 401 Unauthorized'),
      ],
      'as the server sees it': [
        'likely',
        k3s(
          'error',
          'Failed to authenticate request from 192.0.2.31:50112: invalid username/password combination',
        ),
      ],
      'a token cut short': ['proven', k3s('fatal', 'invalid token CA hash length')],
      'a datastore made with another token': [
        'likely',
        k3s(
          'fatal',
          'starting kubernetes: preparing server: bootstrap data already found and encrypted with different token',
        ),
      ],
      'no signature': ['possible', UNSIGNED],
      'no signature, and the token is listed as expired': [
        'likely',
        `${UNSIGNED}\n${tokenList('<invalid>')}`,
      ],
      'an empty kubeadm token': [
        'likely',
        'discovery.bootstrapToken.token: Invalid value: "": the bootstrap token is invalid',
      ],
      "the kubelet's request is refused": [
        'possible',
        'F0304 09:15:00.000000 90 server.go:233] failed to run Kubelet: cannot create certificate signing request: Unauthorized',
      ],
      "Rancher's installer is refused": [
        'possible',
        '[ERROR]  401 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again',
      ],
      'rancherd has another token': [
        'possible',
        'level=info msg="failed to bootstrap system, will retry: generating plan: response 502: 502 Bad Gateway getting cacerts"',
      ],
      'an old server answers 500': [
        'possible',
        k3s(
          'fatal',
          'starting kubernetes: preparing server: https://192.0.2.10:6443/v1-k3s/server-bootstrap: 500 Internal Server Error',
        ),
      ],
      'with the output of init after it': [
        'possible',
        `${UNSIGNED}\nYour Kubernetes control-plane has initialized successfully!`,
      ],
    },
    silent: {
      'the signature arrives': DISCOVERY_SUCCEEDS,
      'the server is starting': k3s(
        'info',
        'Waiting to retrieve agent configuration; server is not ready: https://127.0.0.1:6443/v1-k3s/serving-kubelet.crt: 503 Service Unavailable',
      ),
      'the token was corrected': `${k3s('error', 'failed to retrieve configuration from server: not authorized')}\n${AGENT_UP}`,
    },
  },
  {
    cause: 'join/token-signer-missing',
    fires: {
      'no signature': ['possible', UNSIGNED],
      'no signature for a token that is listed as valid': [
        'likely',
        `${UNSIGNED}\n${tokenList('23h')}`,
      ],
    },
    silent: { 'the signature arrives': DISCOVERY_SUCCEEDS, 'a list of tokens': tokenList('23h') },
  },
  {
    cause: 'join/ca-hash-mismatch',
    fires: {
      K3s: [
        'proven',
        k3s(
          'error',
          `token CA hash does not match the Cluster CA certificate hash: ${PINNED} != ${ACTUAL}`,
        ),
      ],
      'cut off by a pager': [
        'proven',
        'rke2[90]: level=fatal msg="starting kubernetes: preparing server: token CA hash does not match the Clu>',
      ],
      kubeadm: [
        'proven',
        `error execution phase preflight: couldn't validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:${ACTUAL}" are pinned`,
      ],
      'a hash that is not hexadecimal': [
        'proven',
        "error execution phase preflight: couldn't validate the identity of the API Server: encoding/hex: invalid byte: U+003C '<'",
      ],
      'old kubeadm': [
        'proven',
        `[discovery] Failed to connect to API Server "192.0.2.10:6443": cluster CA found in cluster-info configmap is invalid: public key sha256:${ACTUAL} not pinned`,
      ],
    },
    silent: {
      'a short token': `${k3s('warning', 'Cluster CA certificate is not trusted by the host CA bundle, but the token does not include a CA hash.')}\n${AGENT_UP}`,
    },
  },
  {
    cause: 'join/node-password-rejected',
    fires: {
      'an old agent': [
        'possible',
        k3s('error', 'https://192.0.2.10:6443/v1-k3s/node.crt: 403 Forbidden'),
      ],
      'on the agent': ['possible', k3s('info', PASSWORD_REJECTED)],
      'on the server, after the Node was deleted': [
        'likely',
        `$ kubectl delete node worker-9\n${k3s('error', 'unable to verify password for node worker-9: hash does not match')}`,
      ],
    },
    silent: { 'the password was deleted': `${k3s('info', PASSWORD_REJECTED)}\n${AGENT_UP}` },
  },
  {
    cause: 'join/duplicate-node-name',
    fires: {
      kubeadm: [
        'likely',
        'error execution phase kubelet-start: a Node with name "worker-7" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node',
      ],
      'a contested mirror pod': ['possible', MIRROR_POD_OUTDATED.repeat(6)],
      'a member of that name': [
        'possible',
        k3s(
          'fatal',
          'ETCD join failed: duplicate node name found, please use a unique name for this node',
        ),
      ],
      "an image's default name": ['possible', k3s('info', PASSWORD_REJECTED, 0, 'raspberrypi')],
      'a contested lease': [
        'possible',
        'E0304 09:15:00.000000 90 controller.go:195] "Failed to update lease" err="Operation cannot be fulfilled on leases.coordination.k8s.io \\"worker-7\\": the object has been modified; please apply your changes to the latest version and try again"\n'.repeat(
          6,
        ),
      ],
      'two boot ids in turn': ['possible', reboots('1111-aaaa', 6) + reboots('2222-bbbb', 6)],
    },
    silent: {
      'two reboots': reboots('1111-aaaa', 1) + reboots('2222-bbbb', 1),
    },
  },
  {
    cause: 'join/wrong-server-address',
    fires: {
      "RKE2's API port": [
        'likely',
        'level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized"',
      ],
      'an ingress answers': [
        'likely',
        k3s('error', 'failed to get CA certs: https://127.0.0.1:6444/cacerts: 404 Not Found'),
      ],
      'an anonymous API server answers': [
        'possible',
        k3s('error', 'failed to get CA certs: https://127.0.0.1:6444/cacerts: 403 Forbidden'),
      ],
      'no scheme': [
        'proven',
        k3s('fatal', 'only https:// URLs are supported, invalid scheme: 192.0.2.10:6443'),
      ],
      'kubeadm meets plain HTTP': [
        'likely',
        '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.10:8080/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": http: server gave HTTP response to HTTPS client',
      ],
      'the reason is cut off': ['possible', k3s('error', 'failed to get CA certs: Get >')],
    },
    silent: {
      'the server came up': `${k3s('error', 'failed to get CA certs: Get >')}\n${AGENT_UP}`,
    },
  },
  {
    cause: 'join/config-mismatch',
    fires: {
      'servers that run with different flags': [
        'likely',
        servers(['--cluster-cidr', '10.4.0.0/16'], []),
      ],
      'secrets that only one server encrypts': [
        'possible',
        k3s('error', 'unable to transform key: identity transformer tried to read encrypted data'),
      ],
      'the setting is named': [
        'proven',
        k3s('warning', 'critical configuration mismatched: ClusterDNS.slice[0].slice[13]'),
      ],
      'no setting is named': [
        'proven',
        k3s(
          'fatal',
          'starting kubernetes: preparing server: failed to validate server configuration: critical configuration value mismatch between servers',
        ),
      ],
      'a joining server exits': [
        'possible',
        `${k3s('info', 'Managed etcd cluster not yet initialized')}\nMar 04 09:15:01 worker-7 systemd[1]: k3s.service: Failed with result 'exit-code'.`,
      ],
    },
    silent: {
      'a default spelled out': servers(['--cluster-cidr=10.42.0.0/16'], []),
      'two spellings of one value': servers(
        ['--service-cidr', '10.5.0.0/16,fd00::/112'],
        ['--service-cidr=10.5.0.0/16', '--service-cidr', 'fd00::/112'],
      ),
      'a server joins': [
        k3s(
          'warning',
          'Cluster CA certificate is not trusted by the host CA bundle, but the token does not include a CA hash.',
        ),
        k3s('info', 'Managed etcd cluster not yet initialized'),
        k3s('info', 'Reconciling bootstrap data between datastore and disk'),
        k3s('info', 'k3s is up and running', 30),
      ].join('\n'),
    },
  },
];
