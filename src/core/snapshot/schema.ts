/**
 * The parts of a Snapshot, as `unstick collect` stores them. Their types come from here, so reading
 * a file cannot drop a field. Only that reader loads this module.
 */
import * as z from 'zod/mini';

const text = z.string();
const optionalText = z.optional(text);
const optionalNumber = z.optional(z.number());
/** The range of a `Date`, beyond which a time cannot be printed. */
const time = z.number().check(z.gte(-8.64e15), z.lte(8.64e15));

export const object = z.object({
  group: text,
  kind: text,
  namespace: optionalText,
  name: text,
  /** The object as the API would give it, redacted. Read it through `fields.ts`. */
  body: z.record(text, z.unknown()),
  /** `file:line`, or the API path. */
  source: text,
  /** Rebuilt from a table, `describe` output or a fragment: a missing field is unknown, not empty. */
  partial: z.optional(z.boolean()),
  /** A table's AGE in milliseconds. Checks do not read it: see `dated`. */
  age: optionalNumber,
});

const sighting = z.object({
  file: text,
  line: optionalNumber,
  time: z.optional(time),
  excerpt: text,
});

const origin = z.object({
  node: optionalText,
  namespace: optionalText,
  pod: optionalText,
  /** Set when `pod` is only the name of its workload, as in `kubectl logs deploy/x`: that kind. */
  workloadKind: optionalText,
  container: optionalText,
  /** The journal's unit or syslog tag: `kubelet`, `rke2`, `cloud-init`. */
  program: optionalText,
  /** The object whose status or event carried the text. */
  object: z.optional(z.object({ kind: text, name: text, namespace: optionalText })),
});

export const signal = z.object({
  kind: text,
  setting: z.enum(['paste', 'log', 'status']),
  /**
   * Set on what an object says outside its failing conditions. A `hold-up` may be what it is stuck
   * on, and a `note` may hold while all works.
   */
  remark: z.optional(z.enum(['hold-up', 'note'])),
  origin,
  /** What the last occurrence said. */
  values: z.record(text, optionalText),
  count: z.number(),
  first: sighting,
  last: sighting,
  /** Counts of the most recent intervals, as `[start, count]`, oldest first. */
  buckets: z.array(z.tuple([z.number(), z.number()])),
  /** The greatest measurement, for a signal that carries one. */
  peak: optionalNumber,
  /** The time of the last line that the same program wrote to the same log. */
  logEnd: z.optional(time),
  /** How many routine lines that program wrote after it, as far as it takes to tell that it went on. */
  linesAfter: optionalNumber,
});

export const coverage = z.object({
  /** A `kindKey`. */
  kind: text,
  /** Set when the entry holds for one namespace only. */
  namespace: optionalText,
  /** With `absent`, the one object that was asked for and does not exist. */
  name: optionalText,
  /** A kind that the cluster does not serve is `complete`: there are none. */
  state: z.enum(['complete', 'absent', 'forbidden', 'failed', 'never-collected']),
});

export const gap = z.object({
  /** "nodes.yaml:40", "Secrets in cattle-system". */
  what: text,
  reason: text,
  /** How to close the gap. */
  remedy: optionalText,
  /** The input is damaged or unreadable there, so the rest of it cannot show a healthy cluster. */
  isDamage: z.optional(z.boolean()),
  /** A node that the user named was not read, or only in part: not even a plan is sound without it. */
  hidesNode: z.optional(z.boolean()),
});

export const cluster = z.object({
  /** The UID of `kube-system`, else the root of the input. */
  id: text,
  /** What reports call it. */
  name: text,
  /** Its names in Rancher, Cluster API and kubeconfigs. */
  aliases: z.array(text),
  input: z.enum(['paste', 'bundle', 'live']),
  /** The time of capture, else of the latest thing that happened in the input, else the clock. */
  now: time,
  objects: z.array(object),
  signals: z.array(signal),
  facts: z.array(z.object({ type: text, source: text, data: z.unknown() })),
  coverage: z.array(coverage),
  gaps: z.array(gap),
  /** How many log lines were read, matched or not. */
  logLines: z.number(),
  /** The kinds of signal from users' own files that were looked for. */
  ownRules: z.optional(z.array(text)),
});
