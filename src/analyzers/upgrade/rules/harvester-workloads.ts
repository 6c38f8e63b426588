/** The volumes and VMs for which Harvester cannot take a host out. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { likely, type Observation } from '../../../core/diagnosis/observation.js';
import {
  booleanAt,
  fieldsAt,
  listAt,
  numberAt,
  parseFields,
  textAt,
} from '../../../core/snapshot/fields.js';
import { NODE } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  kindAndName,
  labelOf,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { VM_INSTANCE } from '../../harvester/kinds.js';
import { aboutObject } from '../../shared/observations.js';
import { BACKING_IMAGE, UPGRADE_SETTING, VOLUME } from '../reads.js';
import { refusedFor } from './harvester.js';
import { obstacle, unlessListed, withValues, type Rule } from './rule.js';

/** With fewer hosts, volumes of three replicas are always degraded. */
const FEWEST_FOR_REPLICAS = 3;

function* volumeFaults(volume: KubeObject, hosts: number): Iterable<Observation> {
  const { body } = volume;
  if (hosts >= FEWEST_FOR_REPLICAS && textAt(body, 'status.robustness') === 'degraded')
    yield refusedFor('longhorn/volume-degraded', volume, 'is degraded');
  if (hosts > 1 && numberAt(body, 'spec.numberOfReplicas') === 1)
    yield refusedFor('longhorn/last-replica-on-node', volume, 'has a single replica');
  const workloads = listAt(body, 'status.kubernetesStatus.workloadsStatus');
  const isUsed = workloads.some((workload) => textAt(workload, 'podStatus') === 'Running');
  if (volume.partial || isUsed || textAt(body, 'status.state') !== 'attached') return;
  // A backup, or a pod that is starting, attaches it for a while too.
  const fault = 'is attached with no running workload';
  const summary = `${kindAndName(volume)} ${fault}, which can hold up the drain of its host`;
  const suspect = likely('longhorn/volume-attached-by-hand', summary);
  yield withValues(obstacle(suspect, aboutObject(volume, fault), 'warning'), {
    volume: volume.name,
  });
}

function whyPinned(vm: KubeObject): string | undefined {
  if (fieldsAt(vm.body, 'spec.nodeSelector')['kubernetes.io/hostname'])
    return 'is tied to one host';
  if (listAt(vm.body, 'spec.domain.devices.hostDevices')[0]) return 'has a device of its host';
  const condition = conditionOf(vm, 'LiveMigratable');
  return condition?.status === 'False' ? `is not live-migratable (${condition.reason})` : undefined;
}

function* pinnedVms(cluster: ClusterView): Iterable<Observation> {
  const setting = cluster.object(UPGRADE_SETTING, 'upgrade-config')?.body;
  const config = parseFields(textAt(setting, 'value') ?? textAt(setting, 'default') ?? '');
  const workers = cluster
    .objects(NODE)
    .filter((node) => labelOf(node, 'node-role.harvesterhci.io/witness') !== 'true');
  // In both cases the upgrade shuts such VMs down itself.
  if (workers.length <= 1 || booleanAt(config, 'restoreVM')) return;
  for (const vm of cluster.objects(VM_INSTANCE)) {
    const fault = textAt(vm.body, 'status.phase') === 'Running' && whyPinned(vm);
    if (fault)
      yield withValues(refusedFor('harvester/vm-not-migratable', vm, fault), { vm: vm.name });
  }
}

const TOPIC = "Harvester's volumes and VMs";

export const HARVESTER_WORKLOADS: Rule = {
  topic: TOPIC,
  applies: ({ product }) => product === 'harvester',
  gaps: (cluster) => unlessListed(TOPIC, [VOLUME, VM_INSTANCE], cluster),
  *run(cluster) {
    const hosts = cluster.objects(NODE).length;
    for (const volume of cluster.objects(VOLUME)) yield* volumeFaults(volume, hosts);
    for (const image of cluster.objects(BACKING_IMAGE)) {
      if (numberAt(image.body, 'spec.minNumberOfCopies') === 0)
        yield refusedFor('longhorn/backing-image-copies', image, 'has no minimum number of copies');
    }
    yield* pinnedVms(cluster);
  },
};
