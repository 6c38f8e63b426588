/** Leaves out the steps on a node that cannot be taken there, or have been. */

import { distributionsIn, WITHOUT_SHELL } from '../../snapshot/distributions.js';
import { NODE_SETUP } from '../../snapshot/facts/host.js';
import { textAt } from '../../snapshot/fields.js';
import { NODE } from '../../snapshot/kinds.js';
import { oncePer } from '../../support/once-per.js';
import { isWarning } from '../../support/steps.js';
import type { ClusterIndex } from '../cluster-index.js';
import { shortName } from '../health/machines.js';

interface About {
  cluster: ClusterIndex;
  subject: { kind: string };
}

export const READS_NODE = /^# .*\nunstick diagnose --ssh USER@(\S+)$/;
const NEEDS_SHELL = /^(?:unstick diagnose --ssh|(?:sudo )?(?:systemctl|journalctl)) /m;

const hasNoShell = oncePer((cluster: ClusterIndex) => {
  const systems = cluster.objects(NODE).map(({ body }) => textAt(body, 'status.nodeInfo.osImage'));
  const lacksShell = (system: string | undefined) =>
    distributionsIn([system]).some((id) => WITHOUT_SHELL.includes(id));
  return systems.length > 0 && systems.every(lacksShell);
});

/** A machine that was read without root, or only from its disk, has more to tell. */
const machinesRead = oncePer((cluster: ClusterIndex) => {
  const names = cluster
    .facts(NODE_SETUP)
    .filter(({ data }) => data.stage !== 'unknown' && data.isRunning !== undefined)
    .flatMap(({ data }) => [data.name, ...(data.addresses ?? [])]);
  return new Set(names.map(shortName));
});

export function possibleOnNodes(steps: string[], { cluster, subject }: About): string[] {
  const unread = steps.filter((text) => {
    const machine = READS_NODE.exec(text)?.[1];
    return !machine || !machinesRead(cluster).has(shortName(machine));
  });
  // A Machine may belong to another cluster, with another system.
  if (subject.kind !== 'Node' || !hasNoShell(cluster)) return unread;
  const possible = unread.filter((text) => isWarning(text) || !NEEDS_SHELL.test(text));
  // With nothing in their place, they at least say what is wanted.
  return possible.length > 0 ? possible : unread.filter((text) => !READS_NODE.test(text));
}
