import { defineFact } from '../../../core/snapshot/facts.js';
import { CONFIG_MAP, DAEMON_SET, NODE, POD } from '../../../core/snapshot/kinds.js';
import { fromDocument } from './documents.js';
import { fromMachine } from './machine.js';
import { fromObject } from './objects.js';
import { PROGRAM_SETTINGS_SCHEMA } from './program-settings.js';

export const PROGRAM_SETTINGS = defineFact({
  type: 'upgrade.program-settings',
  schema: PROGRAM_SETTINGS_SCHEMA,
  derivedFrom: { kinds: [NODE, POD, DAEMON_SET, CONFIG_MAP], derive: fromObject },
  foundOnMachine: fromMachine,
  foundInSettings: {
    hint: /kube[a-z-]{3,20}-arg\b|(?:kubeadm|kube(?:let|proxy)\.config)\.k8s\.io\/v/,
    read: ({ document, heading }) =>
      fromDocument(document, { place: heading.split('\n')[0] ?? '' }),
  },
});
