import type { Analyzer } from '../../core/diagnosis/knowledge.js';
import type { Planner } from '../../core/diagnosis/planner.js';
import { CONFIG_MAP } from '../../core/snapshot/kinds.js';
import { UPGRADE_READS } from './reads.js';
import { SETTINGS_MAPS } from './settings/objects.js';

const SETTINGS_PLANNER: Planner = {
  id: 'upgrade.settings',
  reads: UPGRADE_READS,
  plan: () =>
    SETTINGS_MAPS.map((name) => ({
      type: 'object',
      kind: CONFIG_MAP,
      namespace: 'kube-system',
      name,
    })),
};

/** It is no default export: `diagnose` and the guard need none of what it reads. */
export const UPGRADE_COLLECTION: Analyzer = { planners: [SETTINGS_PLANNER] };
