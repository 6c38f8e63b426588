/** The parts of the control plane, as their own machine shows them. */

import type { Reading } from '../../core/diagnosis/check.js';
import { nodeSubject, proven } from '../../core/diagnosis/observation.js';
import type { Fact } from '../../core/snapshot/facts.js';
import {
  PART_ON_NODE,
  runsSteadily,
  USUAL_FOLDER,
  type PartOnNode,
} from '../../core/snapshot/facts/control-plane.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { isLoopback } from '../../core/support/addresses.js';
import { step } from '../../core/support/steps.js';
import { SECOND } from '../../core/support/time.js';
import { shellWord } from '../../core/support/wording.js';
import { factsOn, hostCheck, type HostView } from '../host/host-check.js';
import { observeOutage, type Outage } from './outage.js';
import { crashSymptomOf, isNeededByAll, lastWordsOf, NAMES } from './parts.js';

type Found = Fact<PartOnNode>;

/** From the last line of one container to the first of the next, when its manifest has changed. */
const REPLACEMENT = 15 * SECOND;

function outageOn(
  host: HostView,
  { source, data }: Found,
  seen: Partial<Outage> & { state: string },
) {
  const { cluster, name } = host;
  const evidence = [{ source, excerpt: `${data.part} ${seen.state}` }];
  const outage = { part: data.part, nodes: [name], subject: nodeSubject(name), evidence, ...seen };
  const isContained = !isNeededByAll(data.part) || cluster.objects(NODE).length > 0;
  return { ...observeOutage(outage, cluster), isContained };
}

function restoringSteps({ node, part, folder, elsewhere }: PartOnNode): string[] | undefined {
  if (!folder || elsewhere === `${USUAL_FOLDER}/${part}.yaml`) {
    const purpose = `On ${shellWord(node)}: set staticPodPath to ${USUAL_FOLDER} in the kubelet's configuration, /var/lib/kubelet/config.yaml. Then`;
    return [step(purpose, 'sudo systemctl restart kubelet')];
  }
  if (!elsewhere) return undefined;
  const purpose = `On ${shellWord(node)}: check that this copy is the one that last ran, and that nobody has stopped it on purpose. Then put it back`;
  const [from, to] = [elsewhere, `${folder}/${part}.yaml`].map(shellWord);
  if (!elsewhere.startsWith('/tmp/')) return [step(purpose, `sudo mv ${from} ${to}`)];
  // A static pod can do all that root can.
  const move = `sudo find ${from} -maxdepth 0 -type f -user root -exec mv -v {} ${to} ';'`;
  return [step(`${purpose}. Anyone can write to /tmp, so this moves only a file of root's`, move)];
}

function withoutManifest(found: Found, host: HostView): Reading {
  const { part, folder, elsewhere } = found.data;
  const where = folder ? `is not in ${folder}` : 'is not read, as the kubelet has no staticPodPath';
  const state = `is not running: its manifest ${where}`;
  const outage = outageOn(host, found, { state });
  const summary = elsewhere ? `${outage.symptom}. There is one at ${elsewhere}` : outage.symptom;
  const details = { fix: restoringSteps(found.data) };
  const suspect = proven('control-plane/static-pod-missing', summary, details);
  return { ...outage, suspect, followsFrom: undefined, placeholders: { part } };
}

function unparsable(found: Found, host: HostView): Reading {
  const { source, data } = found;
  // Beside a cluster, a source starts with the name of its node.
  const path = source.slice(source.indexOf('/'));
  const state = `is not running: the kubelet skips its manifest ${path}, as ${data.problem}`;
  const outage = outageOn(host, found, { state });
  const suspect = proven('config/invalid-static-pod-manifest', outage.symptom);
  return { ...outage, suspect, followsFrom: undefined, placeholders: { part: data.part, path } };
}

function stoppedService(found: Found, host: HostView): Reading {
  const { part, node } = found.data;
  const lastWords = lastWordsOf(part, node, host.cluster);
  const outage = outageOn(host, found, { state: 'is not running', lastWords });
  const purpose = `On ${shellWord(node)}: start ${NAMES[part]}. If it exits, mend what its journal says`;
  const fix = [step(purpose, `sudo systemctl enable --now ${part}`)];
  const confirm = [step('See what it last said', `journalctl -u ${part} -n 50`)];
  return { ...outage, suspect: outage.suspect && { ...outage.suspect, fix, confirm } };
}

/** A move to an external etcd leaves the old member's files behind. Only IPv4 addresses are known. */
function usesEtcdElsewhere(host: HostView): boolean {
  const { addresses = [] } = host;
  const server = factsOn(host, PART_ON_NODE).find(({ data }) => data.part === 'kube-apiserver');
  if (!server?.data.etcdUrls || !runsSteadily(server.data) || addresses.length === 0) return false;
  return server.data.etcdUrls
    .map((url) => new URL(url).hostname)
    .every((name) => /^[\d.]+$/.test(name) && !isLoopback(name) && !addresses.includes(name));
}

function judge(found: Found, host: HostView): Reading | undefined {
  const { part, manifest, isRunning, restarts = 0, wroteAgo = Infinity } = found.data;
  if (runsSteadily(found.data)) return undefined;
  if (manifest === 'service') return stoppedService(found, host);
  if (manifest === 'missing' && part === 'etcd' && usesEtcdElsewhere(host)) return undefined;
  if (manifest === 'missing') return withoutManifest(found, host);
  if (manifest === 'unparsable') return unparsable(found, host);

  const lastWords = lastWordsOf(part, host.name, host.cluster);
  const isLooping = restarts > 1 && lastWords !== undefined;
  if (isLooping) return outageOn(host, found, { state: 'keeps exiting', lastWords });
  if (isRunning || wroteAgo < REPLACEMENT) return undefined;
  const outage = outageOn(host, found, { state: 'is not running', lastWords });
  return { ...outage, shows: lastWords ? undefined : crashSymptomOf(part) };
}

const PARTS_CHECK = hostCheck(
  'control-plane',
  function* (host) {
    // Static pods need these two, whose faults come first.
    if (!host.isWorking || host.runtime?.isRunning === false) return;
    const parts = factsOn(host, PART_ON_NODE);
    const startsNothing = parts.every(({ data }) => data.manifest === 'sound' && !data.isRunning);
    const hasReason = parts.some(({ data }) => lastWordsOf(data.part, host.name, host.cluster));
    if (parts.length > 1 && startsNothing && !hasReason) {
      const evidence = parts.map(({ source, data }) => ({
        source,
        excerpt: `${data.part} is not running`,
      }));
      const symptom = `The kubelet of ${host.name} runs none of its static pods`;
      yield { symptom, evidence, shows: 'local-api-server-down' };
      return;
    }
    yield* parts.flatMap((found) => judge(found, host) ?? []);
  },
  { kinds: [NODE], facts: [PART_ON_NODE] },
);

export default { checks: [PARTS_CHECK] };
