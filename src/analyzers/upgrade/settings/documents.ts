/** The settings in the configuration files of kubeadm, the kubelet, kube-proxy, K3s and RKE2. */

import { booleanAt, fieldsAt, listAt, textAt, type Fields } from '../../../core/snapshot/fields.js';
import { COMPONENTS, type Component } from '../../settings/known/removed-flags.js';
import { itemsUnder } from '../../settings/reading/values.js';
import { fromCommandLine, type ProgramSettings, type Where } from './program-settings.js';

type Place = Omit<Where, 'origin'>;

const KUBEADM_ARGUMENTS: Record<string, Component> = {
  'apiServer.extraArgs': 'kube-apiserver',
  'controllerManager.extraArgs': 'kube-controller-manager',
  'scheduler.extraArgs': 'kube-scheduler',
};

/** kubeadm's v1beta3 has a map of them, and v1beta4 a list of names and values. */
function extraArguments(document: Fields, key: string): string[] {
  const mapped = Object.entries(fieldsAt(document, key));
  const listed = listAt(document, key).map(({ name, value }) => [name, value]);
  return [...mapped, ...listed].map(([name, value]) => `--${String(name)}=${String(value)}`);
}

function ownSettings(program: ProgramSettings['program'], document: Fields, place: Place) {
  const pairs = Object.entries(fieldsAt(document, 'featureGates'));
  const words = pairs.map(([name, value]) => `--feature-gates=${name}=${String(value)}`);
  return {
    ...fromCommandLine(program, words, { ...place, origin: 'other' }),
    flags: [],
    allowsCgroupV1: booleanAt(document, 'failCgroupV1') === false,
  };
}

/** `argumentsOf` gives the values of a key such as `kubelet-arg`, which lack their dashes. */
function passedOn(argumentsOf: (key: string) => string[], place: Place) {
  return COMPONENTS.map((program) => {
    const words = argumentsOf(`${program}-arg`).map((text) =>
      text.replace(/^-*([\w-]+)[+-]?(?==|$)/, '--$1'),
    );
    return fromCommandLine(program, words, { ...place, origin: 'other' });
  });
}

/** Of a command line of K3s or RKE2. The kubelet's entry stays if empty, to show that it was read. */
export function fromPassedArguments(words: readonly string[], place: Place): ProgramSettings[] {
  const argumentsOf = (key: string) =>
    words.flatMap((word, index) => {
      if (word.startsWith(`--${key}=`)) return word.slice(word.indexOf('=') + 1);
      return words[index - 1] === `--${key}` ? word : [];
    });
  return passedOn(argumentsOf, place).filter(
    ({ program, flags }) => program === 'kubelet' || flags.length > 0,
  );
}

function fromK3sConfig(document: Fields, place: Place): ProgramSettings[] {
  const argumentsOf = (key: string) =>
    [key, `${key}+`]
      .flatMap((written) => itemsUnder(document, written))
      .filter((item) => typeof item === 'string');
  return passedOn(argumentsOf, place).filter(({ flags }) => flags.length > 0);
}

export function fromDocument(document: Fields, place: Place): ProgramSettings[] {
  switch (textAt(document, 'kind')) {
    case undefined:
      return fromK3sConfig(document, place);
    case 'KubeletConfiguration':
      return [ownSettings('kubelet', document, place)];
    case 'KubeProxyConfiguration':
      return [ownSettings('kube-proxy', document, place)];
    case 'InitConfiguration':
    case 'JoinConfiguration': {
      const words = extraArguments(document, 'nodeRegistration.kubeletExtraArgs');
      return [fromCommandLine('kubelet', words, { ...place, origin: 'other' })];
    }
    case 'ClusterConfiguration': {
      const where: Where = { ...place, origin: 'kubeadm-config' };
      const components = Object.entries(KUBEADM_ARGUMENTS).map(([key, program]) =>
        fromCommandLine(program, extraArguments(document, key), where),
      );
      return [ownSettings('kubeadm', document, place), ...components];
    }
    default:
      return [];
  }
}
