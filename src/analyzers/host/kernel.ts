import { superseding } from '../../core/diagnosis/check.js';
import { likely, proven } from '../../core/diagnosis/observation.js';
import { listed } from '../../core/support/wording.js';
import { hostCheck, isFrom } from './host-check.js';

const NEEDED_CONTROLLERS = ['cpu', 'cpuset', 'memory', 'pids'];

const swap = hostCheck(
  'swap',
  function* ({ name, machine, kubelet, distribution, isPlanned, isWorking }) {
    // K3s and RKE2 tell their kubelet to accept swap. A kubelet with no settings yet has the default.
    const acceptsSwap = distribution === 'k3s' || distribution === 'rke2';
    if (!machine.swaps?.length || acceptsSwap || !(kubelet?.failsOnSwap ?? isPlanned)) return;
    const when = isWorking ? 'will not start again' : 'does not start';
    const who = distribution ? 'its kubelet' : 'a kubelet that kubeadm sets up';
    yield {
      symptom: 'The kubelet cannot start while swap is on',
      severity: isWorking || !distribution ? 'warning' : 'error',
      evidence: [
        { source: '/proc/swaps', excerpt: `lists ${listed(machine.swaps)}` },
        ...(kubelet ? [{ source: kubelet.source, excerpt: 'does not set failSwapOn: false' }] : []),
      ],
      suspect: (kubelet ? proven : likely)(
        'node/swap-enabled',
        `Swap is on on ${name}, so ${who} ${when}`,
      ),
    };
  },
);

const controllers = hostCheck(
  'cgroup-controllers',
  function* ({ name, machine: { cgroups }, isWorking }) {
    const missing = NEEDED_CONTROLLERS.filter(
      (controller) => !cgroups?.controllers.includes(controller),
    );
    if (!cgroups || isWorking || missing.length === 0) return;
    const summary = `The kernel of ${name} offers no ${listed(missing, 4)} cgroup controller`;
    const source = cgroups.version === 2 ? '/sys/fs/cgroup/cgroup.controllers' : '/proc/cgroups';
    yield {
      symptom: 'The kubelet cannot set up its cgroups',
      evidence: [{ source, excerpt: `enables ${cgroups.controllers.join(' ') || 'none'}` }],
      suspect: proven('node/cgroup-controller-missing', summary),
    };
  },
);

const modules = hostCheck(
  'kernel-modules',
  function* ({ name, machine, distribution, isPlanned, isWorking }) {
    if (isWorking) return;
    for (const [module, state] of Object.entries(machine.modules)) {
      // K3s, RKE2 and containerd load what they need. Nothing loads br_netfilter for kubeadm.
      const needsLoading = isPlanned && distribution === 'kubeadm' && module === 'br_netfilter';
      if (state !== 'missing' && !(needsLoading && state === 'not loaded')) continue;
      const summary = `The kernel module ${module} is ${state} on ${name}`;
      yield {
        symptom: summary,
        // Some network plugins and snapshotters do without.
        severity: 'warning',
        evidence: [{ source: '/sys/module', excerpt: `has no ${module}` }],
        placeholders: { module },
        suspect: proven('node/kernel-module-missing', summary),
      };
    }
  },
);

/** containerd's unit runs modprobe at each start, which fails for a module that is built in. */
const builtInModules = hostCheck('built-in-modules', function* (host) {
  for (const signal of host.cluster.sightings('node/kernel-module-missing')) {
    const module = /Module (\w+) not found/.exec(signal.last.excerpt)?.[1] ?? '';
    if (!isFrom(host, signal) || host.machine.modules[module] !== 'loaded') continue;
    yield {
      symptom: `modprobe did not find ${module}`,
      ...superseding(signal),
      signals: [signal],
      contradictedBy: `the kernel of ${host.name} has it`,
    };
  }
});

const cgroupDriver = hostCheck('cgroup-driver', function* (host) {
  const { name, kubelet, containerd, cluster } = host;
  if (!kubelet || !containerd?.cgroupDriver || kubelet.cgroupDriver === containerd.cgroupDriver)
    return;
  if (cluster.sightings('kubelet-takes-driver-from-runtime').some((signal) => isFrom(host, signal)))
    return;
  const summary = `On ${name}, the kubelet uses the ${kubelet.cgroupDriver} cgroup driver and containerd uses ${containerd.cgroupDriver}`;
  yield {
    symptom: 'The kubelet and containerd disagree about cgroups',
    // Such nodes often run for years, and containerd 2 settles it. The logs show when it strikes.
    severity: 'warning',
    evidence: [
      { source: kubelet.source, excerpt: `cgroupDriver is ${kubelet.cgroupDriver}` },
      {
        source: containerd.source,
        excerpt: `SystemdCgroup is ${containerd.cgroupDriver === 'systemd'}`,
      },
    ],
    suspect: likely('node/cgroup-driver-mismatch', summary),
  };
});

const criDisabled = hostCheck('cri-disabled', function* ({ name, containerd, isWorking }) {
  if (!containerd?.isCriDisabled) return;
  const summary = `containerd on ${name} has its CRI plugin disabled, so the kubelet cannot use it`;
  yield {
    symptom: 'The kubelet has no container runtime',
    severity: isWorking ? 'warning' : 'error',
    evidence: [{ source: containerd.source, excerpt: 'disabled_plugins lists cri' }],
    suspect: proven('node/runtime-unavailable', summary),
  };
});

export default { checks: [swap, controllers, modules, builtInModules, cgroupDriver, criDisabled] };
