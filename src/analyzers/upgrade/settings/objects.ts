/** The settings that objects hold. They are read before redaction, which drops those places. */

import { load } from 'js-yaml';
import {
  fieldsAt,
  isFields,
  listAt,
  parseJson,
  textAt,
  textsAt,
  type Fields,
} from '../../../core/snapshot/fields.js';
import { kindAndName, type KubeObject } from '../../../core/snapshot/objects.js';
import { recordedArguments } from '../../../core/snapshot/objects/nodes.js';
import { orUndefined } from '../../../core/support/errors.js';
import { COMPONENTS, type Component } from '../../settings/known/removed-flags.js';
import { fromDocument, fromPassedArguments } from './documents.js';
import { fromCommandLine, type ProgramSettings, type Where } from './program-settings.js';

/** In kube-system. */
export const SETTINGS_MAPS = ['kubeadm-config', 'kubelet-config', 'kube-proxy'];

export function componentOf({ name }: Fields): Component | undefined {
  return COMPONENTS.find((component) => component === name);
}

export function fromContainers(spec: Fields, where: Where): ProgramSettings[] {
  return listAt(spec, 'containers').flatMap((container) => {
    const program = componentOf(container);
    const words = [...textsAt(container, 'command'), ...textsAt(container, 'args')];
    // Some installers start it through a shell.
    const split = words.flatMap((word) => (word.startsWith('-') ? word : word.split(/\s+/)));
    return program && words.length > 0 ? fromCommandLine(program, split, where) : [];
  });
}

function fromPod(pod: KubeObject): ProgramSettings[] {
  const node = textAt(pod.body, 'spec.nodeName');
  const where: Where = { place: kindAndName(pod), node, origin: 'manifest' };
  // kube-proxy has a pod on every node, and its DaemonSet says it once.
  const isReplica = listAt(pod.body, 'metadata.ownerReferences')[0]?.kind === 'DaemonSet';
  return isReplica ? [] : fromContainers(fieldsAt(pod.body, 'spec'), where);
}

function fromConfigMap(map: KubeObject): ProgramSettings[] {
  if (!SETTINGS_MAPS.includes(map.name.replace(/-1\.\d+$/, ''))) return [];
  return Object.values(fieldsAt(map.body, 'data')).flatMap((text) => {
    const document = typeof text === 'string' ? orUndefined(() => load(text)) : undefined;
    return isFields(document) ? fromDocument(document, { place: kindAndName(map) }) : [];
  });
}

function fromNode(node: KubeObject): ProgramSettings[] {
  const words = parseJson(recordedArguments(node) ?? '');
  if (!Array.isArray(words)) return [];
  const texts = words.filter((word) => typeof word === 'string');
  return fromPassedArguments(texts, {
    place: `the arguments of node ${node.name}`,
    node: node.name,
  });
}

export function fromObject(object: KubeObject): ProgramSettings[] {
  if (object.kind === 'Node') return fromNode(object);
  // Elsewhere they are a hosted cluster's, or an operator writes them.
  if (object.namespace !== 'kube-system') return [];
  if (object.kind === 'Pod') return fromPod(object);
  if (object.kind === 'ConfigMap') return fromConfigMap(object);
  const where: Where = { place: kindAndName(object), origin: 'other' };
  return fromContainers(fieldsAt(object.body, 'spec.template.spec'), where);
}
