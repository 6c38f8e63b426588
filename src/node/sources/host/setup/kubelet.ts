import type { NodeSetup } from '../../../../core/snapshot/facts/host.js';
import { textAt, valueAt } from '../../../../core/snapshot/fields.js';
import { entriesInUse } from '../../../../core/snapshot/objects/kubeconfig.js';
import type { HostFiles } from '../files.js';
import type { HostProcess } from '../processes.js';
import {
  kubeconfigTarget,
  lastSetting,
  routed,
  settingsOf,
  type Installation,
} from './installation.js';
import { readWaitingJoin } from './kubeadm-join.js';
import { flagOf, readService } from './service.js';

const CERTIFICATE = /\.crt$|-current\.pem$/;
const SYSTEMD_CGROUP = /^[ \t]*SystemdCgroup[ \t]*=[ \t]*true/m;
const CRI_DISABLED =
  /^[ \t]*disabled_plugins[ \t]*=[^\]#]*["'](?:io\.containerd\.grpc\.v1\.)?cri["']/m;
/** Other files may set the driver; and containerd 2 tells the kubelet which to use. */
const DRIVER_UNSETTLED = /^[ \t]*(?:imports[ \t]*=[ \t]*\[\s*["']|version[ \t]*=[ \t]*[3-9])/m;
const RUNTIME_SOCKET = /^(?:unix:\/\/)?(?:\/var)?\/run\/(containerd|crio)\/\1\.sock$/;
const LASTING_CREDENTIALS = ['client-certificate-data', 'token', 'tokenFile', 'exec'];

function readContainerd(files: HostFiles, processes: HostProcess[]): NodeSetup['containerd'] {
  const running = processes.find(({ program }) => program === 'containerd');
  const args = running?.args ?? readService(files, 'containerd').args;
  const source = flagOf(args, 'config') ?? '/etc/containerd/config.toml';
  const text = files.text(source) ?? (running && !files.exists(source) ? '' : undefined);
  if (text === undefined) return undefined;
  const driver = SYSTEMD_CGROUP.test(text) ? 'systemd' : 'cgroupfs';
  const cgroupDriver = DRIVER_UNSETTLED.test(text) ? undefined : driver;
  return { source, cgroupDriver, isCriDisabled: CRI_DISABLED.test(text) };
}

/** The runtime behind a socket, where that is its usual one. The kubelet's default is containerd. */
function runtimeAt(
  endpoint = '/run/containerd/containerd.sock',
  processes: HostProcess[] | undefined,
): NodeSetup['runtime'] {
  const unit = RUNTIME_SOCKET.exec(endpoint)?.[1];
  return unit ? { unit, isRunning: processes?.some(({ program }) => program === unit) } : undefined;
}

/** A kubelet that is a service of its own, as kubeadm and most other installers set it up. */
export function readKubelet(
  files: HostFiles,
  processes: HostProcess[] | undefined,
): Installation | undefined {
  const running = processes?.find(({ program }) => program === 'kubelet');
  const service = readService(files, 'kubelet');
  const args = running?.args ?? service.args;
  const flag = (name: string) => flagOf(args, name);
  const configPath = flag('config') ?? '/var/lib/kubelet/config.yaml';
  const bootstrapPath = flag('bootstrap-kubeconfig') ?? '/etc/kubernetes/bootstrap-kubelet.conf';
  const ownPath = flag('kubeconfig') ?? '/etc/kubernetes/kubelet.conf';
  const certificateFolder = flag('cert-dir') ?? '/var/lib/kubelet/pki';
  // Whatever starts the kubelet, this is there from its joining until a reset.
  const issuedPath = `${certificateFolder}/kubelet-client-current.pem`;
  const isInstalled =
    running ??
    service.path ??
    [configPath, bootstrapPath, ownPath, issuedPath].find((path) => files.exists(path));
  if (!isInstalled) return undefined;

  const dropInFolder = flag('config-dir');
  const dropIns = dropInFolder ? files.list(dropInFolder, /\.conf$/) : [];
  const settings = settingsOf(files, [configPath, ...dropIns]);
  const setting = (name: string, key: string) => flag(name) ?? lastSetting(settings, key)?.value;
  const kubelet = {
    source: configPath,
    failsOnSwap: setting('fail-swap-on', 'failSwapOn') !== 'false',
    cgroupDriver: setting('cgroup-driver', 'cgroupDriver') ?? 'cgroupfs',
  };
  const runtime = setting('container-runtime-endpoint', 'containerRuntimeEndpoint');

  const own = files.settings(ownPath);
  const { user } = entriesInUse(own);
  const certificate = textAt(user, 'client-certificate');
  const hasJoined =
    LASTING_CREDENTIALS.some((key) => valueAt(user, [key])) ||
    (certificate !== undefined && files.exists(certificate)) ||
    (files.exists(issuedPath) && ![ownPath, bootstrapPath].some((path) => files.exists(path)));
  const [path, kubeconfig] = hasJoined
    ? [ownPath, own]
    : [bootstrapPath, files.settings(bootstrapPath)];
  const target = kubeconfigTarget(kubeconfig, path, files);

  const certificateFolders = [certificateFolder, '/etc/kubernetes/pki', '/etc/kubernetes/pki/etcd'];
  const isServer = files.exists('/etc/kubernetes/manifests/kube-apiserver.yaml');
  return {
    distribution: 'kubeadm',
    role: isServer ? 'server' : target && 'agent',
    nodeName: flag('hostname-override'),
    hasJoined,
    isRunning: processes && running !== undefined,
    kubelet: settings.has(configPath) ? kubelet : undefined,
    containerd: runtime?.includes('/containerd.sock')
      ? readContainerd(files, processes ?? [])
      : undefined,
    runtime: settings.has(configPath) || runtime ? runtimeAt(runtime, processes) : undefined,
    dataFolder: '/var/lib/etcd',
    targets: target
      ? [routed(path, { client: 'kubelet', ...target }, service)]
      : readWaitingJoin(files, processes),
    settings,
    certificateFiles: certificateFolders.flatMap((folder) => files.list(folder, CERTIFICATE)),
    logFiles: ['/var/log/kubelet.log', '/var/log/containerd.log'],
  };
}
