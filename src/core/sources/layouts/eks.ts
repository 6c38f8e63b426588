import type { Bundle, MachineLog } from './bundle.js';
import { commonRule, machineLog, note, NOTHING, rule } from './layout.js';
import type { Layout, PathParts, Role } from './layout.js';
import { doubtUnlessReady, machineAt, weighMachine } from './machine-logs.js';

const FOLDER = 'node';
const LEADS = /^(?:kubelet|nodeadm.*|sandbox-image|cloud-init|user-data)$/;
/** The script names its archive for the minute in which it started. */
const TIME_IN_NAME = /_(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)-UTC/;
const TIME_OF_PROBE = /^curling \S+ \(\d of \d\) (\S+Z)/m;

/** Settings, credentials and the state of the kernel, which may quote any message. */
const NO_LOGS = [
  'kubelet/(?:kubeconfig\\.yaml|svc\\.log|kubelet(?:-eks)?_service\\.txt|(?:kubelet-)?config\\.json(?:\\.d/.+)?)',
  'containerd/(?:containerd-(?:config|containers|images|plugins|tasks)\\.txt|containerd\\.\\d+\\.stacks\\.log|soci-snapshotter/config\\.toml)',
  'system/(?:(?:ps|ps-threads|top|netstat|pkglist|services|allprocstat|\\w+_throttling)\\.txt|systemd-analyze\\.svg)',
  'networking/(?:(?:conntrack6?|ebpf-[\\w-]+|ping_[\\w.]+|get_api_server)\\.txt|systemd-network/.+)',
  'ipamd/[^/]+\\.(?:json|txt)',
  'cni/(?:cni-configuration-variables-[^/]+|[^/]+\\.conflist|[^/]+\\.d/.+)',
  'docker/docker-(?:info|ps|images|trace)\\.txt',
  'sysctls/sysctl_all\\.txt',
  'kernel/dmesg\\.(?:boot|current)',
  'gpu/nvidia-bug-report[^/]*',
  'bottlerocket/(?:logdog/.+|application-inventory\\.json)',
  'var_log/(?:cron|unattended-upgrades/.+)',
];

function unitLog({ program }: PathParts): Role {
  return machineLog({ folder: FOLDER, sort: 'unit' }, { program });
}

function containerLog(run: string) {
  return ({ namespace, pod, container }: PathParts) =>
    machineLog({ folder: FOLDER, sort: 'container', run }, { namespace, pod, container });
}

function captureTime({ root, notes }: Bundle): number | undefined {
  const [, day, hour, minute] = TIME_IN_NAME.exec(root) ?? [];
  const probed = TIME_OF_PROBE.exec(notes.get('probe')?.text ?? '')?.[1];
  return Date.parse(probed ?? `${day}T${hour}:${minute}:00Z`) || undefined;
}

function conclude(bundle: Bundle): void {
  const machine = machineAt(bundle, FOLDER, []);
  if (machine.name === FOLDER) {
    machine.name = /^i-[\da-f]+/.exec(bundle.notes.get('instance')?.text ?? '')?.[0] ?? FOLDER;
  }
  const containers = bundle.machineLogs.filter(({ sort }) => sort === 'container');
  const isSecondCopy = ({ run, origin }: MachineLog) =>
    run === 'link' && containers.some((log) => log.run === 'file' && log.origin.pod === origin.pod);
  weighMachine(bundle, FOLDER, {
    machine,
    // A node that has run pods has joined, and may have logged ten days of its applications' errors.
    leads: containers.length > 0 ? undefined : LEADS,
    containerOf: (log) => (isSecondCopy(log) ? undefined : {}),
  });
  doubtUnlessReady(bundle, FOLDER, machine);
  if (machine.name !== FOLDER) bundle.host = machine.name;
  bundle.cluster.capturedAt = captureTime(bundle);
}

/** One EKS node, as eks-log-collector.sh and the node monitoring agent both arrange it. */
export const EKS: Layout = {
  rules: [
    rule('system/instance-id\\.txt', note('instance')),
    rule('networking/curl_api_server\\.txt', note('probe')),
    rule('system/(?:script-params|availability-zone)\\.txt', NOTHING),
    rule('nodeadm/(?<program>nodeadm-[a-z-]+|udev-net-manager)[^/]*\\.log', unitLog),
    rule('(?<program>containerd|sandbox-image)/\\k<program>-log\\.txt', unitLog),
    rule('var_log/aws-routed-eni/(?<program>[a-z-]+?)(?:-\\d[^/]*)?\\.log', unitLog),
    rule('var_log/<pod>_<namespace>_<container>-[0-9a-f]{64}\\.log', containerLog('link')),
    rule('var_log/<namespace>_<pod>_<uid>/<container>/\\d+\\.log[^/]*', containerLog('file')),
    rule('kernel/dmesg\\.human\\.current', unitLog({ program: 'kernel' })),
    commonRule('var_log/(?:messages|syslog)', machineLog({ folder: FOLDER, sort: 'journal' })),
    commonRule('var_log/(?<program>cloud-init|user-data|kube-proxy)(?:-output)?\\.log', unitLog),
    commonRule('(?<program>kubelet|docker)/\\k<program>\\.log', unitLog),
    commonRule('automode/<program>\\.txt', unitLog),
    commonRule('log-capture-errors\\.log', NOTHING),
    ...NO_LOGS.map((source) => commonRule(source, NOTHING)),
  ],
  neverCollects: () => true,
  conclude,
};
