import {
  budget,
  cordoned,
  planePods,
  READY,
  saved,
  terminating,
  web,
} from '../../analyzers/drains/objects.js';
import { ago, object } from '../../core/diagnosis/object-builders.js';
import type { CauseCase } from '../cause-case.js';

const STRICT = budget('web', { minAvailable: 1 }, { expected: 1, healthy: 1, wanted: 1 });

function attachment(minutes: number, status: object) {
  const spec = {
    attacher: 'csi.example.com',
    nodeName: 'w-1',
    source: { persistentVolumeName: 'pv-1' },
  };
  const metadata = { deletionTimestamp: ago(minutes) };
  return object('VolumeAttachment.storage.k8s.io', 'csi-0a1b', { spec, status }, metadata);
}

function rolledBack(flag: string): string {
  const containers = [{ name: 'kube-apiserver', command: ['kube-apiserver', flag] }];
  return [
    '[upgrade/control-plane] Upgrading your static Pod-hosted control plane to version "v1.34.3" (timeout: 5m0s)...',
    "error execution phase control-plane: couldn't upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: context deadline exceeded",
    saved(
      object('Pod', 'kube-system/kube-apiserver-cp-1', { spec: { containers }, status: READY }),
    ),
  ].join('\n');
}

export const CASES: CauseCase[] = [
  {
    cause: 'config/unknown-feature-gate',
    fires: {
      'an upgrade that was rolled back': [
        'likely',
        rolledBack('--feature-gates=PodDisruptionConditions=true'),
      ],
    },
  },
  {
    cause: 'upgrade/static-pod-not-restarted',
    fires: {
      'a gate that the release still has': [
        'possible',
        rolledBack('--feature-gates=NodeSwap=true'),
      ],
    },
  },
  {
    cause: 'upgrade/drain-blocked-by-budget',
    fires: { 'all else is evicted': ['likely', saved(cordoned(), web('a'), STRICT)] },
    silent: {
      'a node that is only cordoned': saved(cordoned(), web('a'), web('b', { app: 'db' }), STRICT),
    },
  },
  {
    cause: 'upgrade/pod-stuck-terminating',
    fires: { 'a kubelet that does not stop it': ['likely', saved(cordoned(), terminating(4, 30))] },
    silent: { 'a pod within an ordinary grace period': saved(cordoned(), terminating(-3, 300)) },
  },
  {
    cause: 'upgrade/volume-not-detached',
    fires: {
      'a detach that fails': [
        'likely',
        saved(
          cordoned(),
          attachment(2, { detachError: { message: 'rpc error: code = Internal' } }),
        ),
      ],
      'no attacher': ['likely', saved(cordoned(), attachment(9, { attached: true }))],
    },
    silent: { 'a detach under way': saved(cordoned(), attachment(2, { attached: true })) },
  },
  {
    cause: 'upgrade/stopped-halfway',
    fires: {
      'only the API server is new': [
        'likely',
        saved(...planePods('cp-1', 3, 'v1.34.3', 'v1.33.5')),
      ],
      'a node that was forgotten': [
        'likely',
        saved(...planePods('cp-1', 90, 'v1.34.3'), ...planePods('cp-2', 900, 'v1.33.5')),
      ],
    },
    silent: {
      'an upgrade under way': saved(...planePods('cp-1', 0.5, 'v1.34.3', 'v1.33.5')),
      'the next node is to come': saved(
        ...planePods('cp-1', 10, 'v1.34.3'),
        ...planePods('cp-2', 900, 'v1.33.5'),
      ),
    },
  },
];
