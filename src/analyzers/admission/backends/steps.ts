import { kubectl } from '../../../core/diagnosis/health/objects/trouble.js';
import { listAt } from '../../../core/snapshot/fields.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import { step } from '../../../core/support/steps.js';
import { shellWord } from '../../../core/support/wording.js';
import { commandOn } from '../../shared/workloads/workloads.js';
import { NAMESPACE_NAME, type Webhook } from './coverage.js';

/** `loss` says what stops with it. */
export function removalStep(registrations: KubeObject[], loss: string): string {
  const commands = registrations.map((object) => {
    const kind = object.kind.toLowerCase();
    const target = `${kind} ${shellWord(object.name)}`;
    const copy = `${shellWord(`${kind}-${object.name.replaceAll('/', '_')}`)}-$(date +%s).yaml`;
    return `${kubectl(object, `get ${target}`)} -o yaml > ${copy} && ${kubectl(object, `delete ${target}`)}`;
  });
  return step(
    `If its product was uninstalled, keep a copy of what is left, and delete it. ${loss}`,
    ...commands,
  );
}

/** A patch replaces the whole list of expressions, so it repeats those that are there. */
export function exemptionStep(webhooks: Webhook[], namespace: string): string {
  const own = { key: NAMESPACE_NAME, operator: 'NotIn', values: [namespace] };
  const commands = webhooks.map(({ object, name, entry }) => {
    const matchExpressions = [...listAt(entry, 'namespaceSelector.matchExpressions'), own];
    const patch = { webhooks: [{ name, namespaceSelector: { matchExpressions } }] };
    return commandOn(object, 'patch', `-p ${shellWord(JSON.stringify(patch))}`);
  });
  const purpose =
    'Exempt its own namespace, here and in its chart. Its checks then no longer apply there';
  return step(purpose, ...commands);
}
