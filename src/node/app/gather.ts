import type { ClusterSnapshot, Snapshot } from '../../core/snapshot/snapshot.js';
import type { Access } from '../sources/host/access/access.js';
import type { HostOptions } from '../sources/host/read-host.js';
import type { SshOptions } from '../sources/host/read-nodes.js';
import { readInputs, type Input, type ReadOptions } from '../sources/read-inputs.js';
import type { LiveOptions } from './gather/live.js';
import { BUILT_IN, type KnowledgeOption } from './knowledge.js';

export interface GatherOptions extends ReadOptions, KnowledgeOption, SshOptions {
  /** The live clusters to read too; `{}` is the current one. */
  live?: LiveOptions;
  /** The machine to read too; `{}` is this one. */
  host?: HostOptions;
}

async function readMachines(options: GatherOptions, hasInput: boolean): Promise<ClusterSnapshot[]> {
  const { host, live, ssh = [], timeout, knowledge: { vocabulary } = BUILT_IN } = options;
  if (!host && ssh.length === 0) return [];
  const { readHost } = await import('../sources/host/read-host.js');
  const { localAccess } = await import('../sources/host/access/local.js');
  const own = host ? [await readHost(localAccess(host.root), host, vocabulary)] : [];
  if (ssh.length === 0) return own;

  const { readNodes } = await import('../sources/host/read-nodes.js');
  const isAllInput = !hasInput && !host && !live;
  const read = (access: Access) => readHost(access, { timeout }, vocabulary);
  return [...own, ...(await readNodes({ ...options, isAllInput }, read))];
}

/** The Snapshot of saved input, machines and live clusters, in any mix. */
export async function gather(inputs: readonly Input[], options: GatherOptions): Promise<Snapshot> {
  const { live, knowledge = BUILT_IN } = options;
  const saved = await readInputs(inputs, knowledge.vocabulary, options);
  const machines = await readMachines(options, inputs.length > 0);
  if (machines.length === 0 && !live) return saved;

  const { withSavedInput } = await import('../sources/live/with-saved-input.js');
  // Loose files, such as the output of a join, are taken to be those of the one machine.
  const { clusters } = withSavedInput({ clusters: machines }, saved);
  if (!live) return { clusters };

  const { collectLive } = await import('./gather/live.js');
  const { withNodes } = await import('./gather/with-nodes.js');
  const { snapshot } = await collectLive({ ...live, knowledge });
  const { joined, apart } = withNodes(snapshot, clusters.slice(0, machines.length));
  const rest = { clusters: clusters.slice(machines.length) };
  return { clusters: [...withSavedInput(joined, rest).clusters, ...apart] };
}
