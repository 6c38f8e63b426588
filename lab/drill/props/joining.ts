import { dump } from 'js-yaml';
import { mustSucceed } from '../../site/kubeadm.js';
import type { Machine } from '../../site/machine.js';
import type { MachineName } from '../../site/network.js';
import type { Site } from '../../site/site.js';

/** Gives the output of a command that must fail. */
export async function failureOf(machine: Machine, command: string): Promise<string> {
  const { status, output } = await machine.attempt(command);
  if (status === 0) throw new Error(`This should have failed: ${command}\n${output}`);
  return output;
}

/** The same join from a file, which can make kubeadm give up in seconds instead of five minutes. */
export async function failedJoin(machine: Machine, command: string): Promise<string> {
  const [, apiServerEndpoint, token, hash] =
    /join (\S+) --token (\S+) --discovery-token-ca-cert-hash (\S+)/.exec(command) ?? [];
  const configuration = {
    apiVersion: 'kubeadm.k8s.io/v1beta4',
    kind: 'JoinConfiguration',
    discovery: { bootstrapToken: { apiServerEndpoint, token, caCertHashes: [hash] } },
    timeouts: { discovery: '20s', kubernetesAPICall: '15s', tlsBootstrap: '30s' },
  };
  await machine.write('/root/join.yaml', dump(configuration), '600');
  return failureOf(machine, 'kubeadm join --config /root/join.yaml');
}

/** Starts a join that goes on waiting, and gives what it has printed. */
export async function hangingJoin(machine: Machine, command: string): Promise<string> {
  await machine.sh(`nohup ${command} </dev/null >join.log 2>&1 & echo $! >join.pid`);
  await machine.until('grep -q pre-flight join.log');
  return machine.sh('sleep 15; kill -0 "$(cat join.pid)"; cat join.log');
}

/** Ends the earlier attempt, and joins with a new command. */
export async function joinAgain(site: Site, name: MachineName, role?: 'control-plane') {
  const machine = site.machine(name);
  await machine.attempt('kill "$(cat join.pid)"');
  mustSucceed(await machine.attempt(await site.joinCommand(role)));
}

/** For a kubelet that kubeadm left asking for its certificate, and that goes on by itself. */
export function nodeIsReady({ plane }: Site, name: MachineName): Promise<void> {
  return plane.until(`kubectl wait node/${name} --for=condition=Ready --timeout=20s`);
}

export function nodeIsSilent({ plane }: Site, name: MachineName): Promise<void> {
  return plane.until(`kubectl wait node/${name} --for=condition=Ready=Unknown --timeout=20s`);
}
