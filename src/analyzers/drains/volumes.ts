/** Volumes that stay attached to a node that is leaving. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { isCordoned } from '../../core/diagnosis/health/objects/drains/marks.js';
import { CLOCK_KINDS, isWithin } from '../../core/diagnosis/health/objects/time.js';
import { claimOf, nameWord, oneLine } from '../../core/diagnosis/health/objects/trouble.js';
import { likely, objectSubject, type Observation } from '../../core/diagnosis/observation.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { listAt, textAt, textsAt, timeAt } from '../../core/snapshot/fields.js';
import { clusterKind, keeping, NODE, onDemand } from '../../core/snapshot/kinds.js';
import { conditionsOf, kindAndName, type KubeObject } from '../../core/snapshot/objects.js';
import { isSilent } from '../../core/snapshot/objects/nodes.js';
import { places } from '../../core/snapshot/places.js';
import { step } from '../../core/support/steps.js';
import { MINUTE } from '../../core/support/time.js';
import { shortened } from '../../core/support/wording.js';
import { MACHINE } from '../shared/cluster-api/kinds.js';
import { clusterNameOf, nodeNameOf } from '../shared/cluster-api/machine-fields.js';

const ATTACHMENT = onDemand(
  keeping(clusterKind('storage.k8s.io', 'VolumeAttachment'), places('spec.attacher')),
);
const NODE_WITH_VOLUMES = keeping(NODE, places('status.volumesInUse'));
const CAUSE = 'upgrade/volume-not-detached';
/** Clouds take up to this long over a detach. One that has failed gets less. */
const DETACHING_TIME = 5 * MINUTE;
const RETRYING_TIME = MINUTE;
const LONGEST_QUOTE = 200;

function attachedTo({ body }: KubeObject): string[] {
  return listAt(body, 'status.volumesAttached').flatMap((volume) => textAt(volume, 'name') ?? []);
}

function notDetached(attachment: KubeObject, cluster: ClusterView): Observation[] {
  const { body } = attachment;
  const since = timeAt(body, 'metadata.deletionTimestamp');
  const node = cluster.object(NODE, textAt(body, 'spec.nodeName') ?? '');
  const error = textAt(body, 'status.detachError.message');
  const patience = error ? RETRYING_TIME : DETACHING_TIME;
  if (since === undefined || !node || !isCordoned(node)) return [];
  if (isWithin(patience, since, attachment, cluster)) return [];
  const volume = textAt(body, 'spec.source.persistentVolumeName') ?? attachment.name;
  const driver = `the CSI driver ${textAt(body, 'spec.attacher') ?? 'of that volume'}`;
  const reason = error
    ? `${driver} fails to detach it: ${shortened(oneLine(error), LONGEST_QUOTE)}`
    : `${driver} has not answered the request to detach it`;
  const fix = [
    step(
      `Find the controller pod of ${driver}. Start it if it is down, or else mend what its csi-attacher container logs`,
      'kubectl get pods -A | grep -i csi',
    ),
  ];
  const confirm = [
    step('Read its status', `kubectl describe volumeattachment ${nameWord(attachment)}`),
  ];
  const symptom = `The volume ${volume} stays attached to node ${node.name}`;
  return [
    {
      symptom,
      subject: objectSubject(node),
      evidence: [claimOf(attachment, `is being deleted${error ? `, and fails: ${error}` : ''}`)],
      suspect: likely(CAUSE, `${symptom}, as ${reason}`, { confirm, fix }),
    },
  ];
}

/** The controller manager asks for no detach while the kubelet reports the volume as mounted. */
function stillInUse(machine: KubeObject, cluster: ClusterView): Observation[] {
  const wait = conditionsOf(machine).find(({ reason }) => reason === 'WaitingForVolumeDetach');
  if (!wait || isWithin(DETACHING_TIME, wait.since, machine, cluster)) return [];
  const workload = cluster.otherClusters().find((one) => one.isCalled(clusterNameOf(machine)));
  const node = (workload ?? cluster).object(NODE, nodeNameOf(machine) ?? '');
  const inUse = textsAt(node?.body, 'status.volumesInUse');
  const volume = node && attachedTo(node).find((name) => inUse.includes(name));
  if (!node || !volume) return [];
  const reason = isSilent(node)
    ? 'its kubelet is down, and cannot confirm that it is unmounted'
    : 'its kubelet still has it mounted';
  const summary = `${kindAndName(machine)} is not deleted because the volume ${volume} is attached to node ${node.name}, and ${reason}`;
  return [
    {
      symptom: `The deletion of ${kindAndName(machine)} does not end`,
      subject: objectSubject(machine),
      evidence: [claimOf(node, `has ${volume} in volumesInUse`)],
      scope: { node: node.name },
      suspect: likely(CAUSE, summary),
    },
  ];
}

const HELD_VOLUMES: Check = {
  id: 'drains.volumes',
  reads: { kinds: [...CLOCK_KINDS, NODE_WITH_VOLUMES, ATTACHMENT, MACHINE] },
  run: (cluster) => [
    ...cluster.objects(ATTACHMENT).flatMap((attachment) => notDetached(attachment, cluster)),
    ...cluster.objects(MACHINE).flatMap((machine) => stillInUse(machine, cluster)),
  ],
};

/** There is one for each volume of the cluster, so they are listed only beside one that is leaving. */
const ATTACHMENT_PLANNER: Planner = {
  id: 'live.volume-attachments',
  reads: { kinds: [NODE, NODE_WITH_VOLUMES, ATTACHMENT] },
  plan(cluster) {
    const isLeftWithVolume = (node: KubeObject) => {
      const inUse = textsAt(node.body, 'status.volumesInUse');
      return (
        isCordoned(node) && attachedTo(node).some((name) => isSilent(node) || !inUse.includes(name))
      );
    };
    return cluster.objects(NODE).some(isLeftWithVolume) ? [{ type: 'list', kind: ATTACHMENT }] : [];
  },
};

export default { checks: [HELD_VOLUMES], planners: [ATTACHMENT_PLANNER] };
