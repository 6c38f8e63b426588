import { UPGRADE_COLLECTION } from '../../../analyzers/upgrade/collection.js';
import { judgeUpgrade } from '../../../analyzers/upgrade/judge.js';
import { parseTarget } from '../../../analyzers/upgrade/target.js';
import type { Report } from '../../../core/diagnosis/report.js';
import type { Input } from '../../sources/read-inputs.js';
import { gather, type GatherOptions } from '../gather.js';
import { BUILT_IN } from '../knowledge.js';
import type { PresentationOptions } from '../library-options.js';
import { presenter } from '../presentation.js';

/** Says what would stop an upgrade to this release. It only reads. */
export async function preflightUpgrade(
  release: string,
  inputs: readonly Input[],
  options: GatherOptions & PresentationOptions = {},
): Promise<Report> {
  const target = parseTarget(release);
  const knowledge = (options.knowledge ?? BUILT_IN).including(UPGRADE_COLLECTION);
  const present = presenter(options, knowledge);
  // The clusters that this one manages have upgrades of their own.
  const live = options.live && { ...options.live, follow: false };
  const snapshot = await gather(inputs, { ...options, live, knowledge });
  return present(judgeUpgrade(snapshot, knowledge, target), snapshot);
}
