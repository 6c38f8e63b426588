import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isObtainable, onPath, type Tool } from './programs/tools.js';

/** What a test needs from the machine. */
type Tier = 'control-plane' | 'nodes' | 'site' | 'go' | 'traefik' | 'helm' | 'promtool' | 'node24';

const REQUIRED_IN_CI: Tier[] = ['control-plane', 'go', 'traefik'];
const CONTROL_PLANE: Tool[] = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubectl',
];
const NODE_UTILITIES = ['ip', 'unshare', 'nsenter', 'apt-get', 'dpkg', 'tar', 'ldd', 'pgrep'];

/**
 * For `describe.skipIf(lacks('nodes'))`: whether this machine cannot run one of the tiers.
 * Prints the reason. Throws instead when CI is set and the tier is one that CI must run.
 */
export function lacks(...tiers: Tier[]): boolean {
  const needed: Tier[] = tiers.includes('nodes') ? ['control-plane', ...tiers] : tiers;
  const missing = needed.filter((tier) => {
    const reason = obstacle(tier);
    if (!reason) return false;
    if (process.env.CI === 'true' && REQUIRED_IN_CI.includes(tier)) {
      throw new Error(`CI must run the "${tier}" tests, but ${reason}.`);
    }
    process.stderr.write(`Skipping tests that need "${tier}": ${reason}.\n`);
    return true;
  });
  return missing.length > 0;
}

function obstacle(tier: Tier): string | undefined {
  if (process.platform !== 'linux') return 'the lab runs only on Linux';
  if (tier === 'control-plane') return missingTool(CONTROL_PLANE);
  if (tier === 'nodes') return missingTool(['kubelet']) ?? nodeObstacle();
  if (tier === 'site') return nodeObstacle() ?? siteObstacle();
  return missingTool([tier]);
}

function siteObstacle(): string | undefined {
  if (!existsSync('/sys/fs/cgroup/unified')) return "its machines need systemd's hybrid cgroups";
  const missing = ['micromamba', 'perl', 'setpriv', 'ssh'].find((name) => !onPath(name));
  return missing && `${missing} is not on PATH`;
}

function missingTool(tools: Tool[]): string | undefined {
  const missing = tools.find((name) => !isObtainable(name));
  return missing && `PATH has neither a usable ${missing} nor micromamba to install it`;
}

function nodeObstacle(): string | undefined {
  if (process.getuid?.() !== 0) return 'a kubelet needs root';
  if (!existsSync('/sys/fs/cgroup/memory')) return 'the lab runs kubelets only on cgroup v1';
  const missing = NODE_UTILITIES.find((name) => !onPath(name));
  if (missing) return `${missing} is not on PATH`;
  const { status } = spawnSync('unshare', ['--net', '--mount', '--pid', '--fork', 'true']);
  return status === 0 ? undefined : 'this machine does not allow new namespaces';
}
