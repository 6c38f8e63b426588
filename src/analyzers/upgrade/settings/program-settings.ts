/** What is kept of a program's settings: the names of its flags, and its switches. */

import * as z from 'zod/mini';
import { COMPONENTS } from '../../settings/known/removed-flags.js';

export const PROGRAM_SETTINGS_SCHEMA = z.object({
  program: z.enum([...COMPONENTS, 'kubeadm']),
  /** For people: "ConfigMap kube-system/kubeadm-config". */
  place: z.string(),
  node: z.optional(z.string()),
  /** `manifest` is a static pod's, and `kubeadm-config` is what kubeadm writes those from. */
  origin: z.enum(['manifest', 'kubeadm-config', 'kubeadm-flags', 'other']),
  flags: z.array(z.string()),
  gates: z.array(z.object({ name: z.string(), isOn: z.boolean() })),
  admissionPlugins: z.array(z.string()),
  allowsCgroupV1: z.boolean(),
});
export type ProgramSettings = z.infer<typeof PROGRAM_SETTINGS_SCHEMA>;
export type Where = Pick<ProgramSettings, 'place' | 'node' | 'origin'>;

const FLAG = /^--([a-z][a-z\d_-]{0,80})(?:=(.*))?$/s;
/** Gates and plugins are named in words, as credentials are not. */
const NAME = /^[A-Z][A-Za-z]{1,70}(?:\d{1,2}[A-Za-z]{0,30})?$/;
const GO_FALSE = /^(?:0|f|false)$/i;

function listIn(text: string): string[] {
  return text.split(',').map((item) => item.replace(/["'\s]/g, ''));
}

/** `words` is a command line, whose values follow a flag's `=` or are the next word. */
export function fromCommandLine(
  program: ProgramSettings['program'],
  words: readonly string[],
  where: Where,
): ProgramSettings {
  const given = words.flatMap((word, index) => {
    const [, flag, value = words[index + 1] ?? ''] = FLAG.exec(word) ?? [];
    return flag ? { flag: flag.replaceAll('_', '-'), value } : [];
  });
  const valuesOf = (name: string) =>
    given.flatMap(({ flag, value }) => (flag === name ? listIn(value) : []));
  const gates = valuesOf('feature-gates').flatMap((pair) => {
    const [name = '', value] = pair.replace(/^kube:/, '').split('=');
    return value && NAME.test(name) ? { name, isOn: !GO_FALSE.test(value) } : [];
  });
  const plugins = ['enable', 'disable'].flatMap((verb) => valuesOf(`${verb}-admission-plugins`));
  return {
    program,
    ...where,
    flags: given.map(({ flag }) => flag),
    gates,
    admissionPlugins: plugins.filter((name) => NAME.test(name)),
    allowsCgroupV1: valuesOf('fail-cgroupv1').some((value) => GO_FALSE.test(value)),
  };
}
