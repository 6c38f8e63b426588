import type { Fields } from './fields.js';
import type { ResourceKind } from './kinds.js';
import type { KubeObject } from './objects.js';

/** Anything known that is neither an object nor a signal: a probe's result, a host measurement. */
export interface Fact<Data = unknown> {
  type: string;
  source: string;
  data: Data;
}

/** A YAML mapping that is a file by itself, or stands among other text. Not yet redacted. */
export interface SettingsBlock {
  document: Fields;
  /** What may say whose it is: the file's name, the lines just above, and its own comments. */
  heading: string;
  /** All of the text in which it stands. */
  surroundings: string;
  /** Where a file named `.yaml` stops being YAML. */
  brokenAt?: number;
  /** The line of a dotted key, or of the nearest key above it that can be found. */
  lineOf(key: string): number;
}

/** How a node's programs are set up. Not yet redacted. */
export interface MachineSettings {
  node: string;
  distribution?: string;
  /** Its configuration files, by path. */
  documents: ReadonlyMap<string, Fields>;
  documentsIn(folder: string): ReadonlyMap<string, Fields>;
  /** How systemd starts a unit. `sources` names the file that sets each variable. */
  service(unit: string): {
    path?: string;
    args: string[];
    environment: Record<string, string>;
    sources: Record<string, string>;
  };
  runningArguments(program: string): string[] | undefined;
}

export interface FactDefinition<Data = unknown> {
  /** Stored in collected snapshots: never rename it. */
  type: string;
  /** A zod schema. Facts come back from files, so they are validated on the way to a check. */
  schema: { safeParse(value: unknown): { success: true; data: Data } | { success: false } };
  /**
   * Derives the fact from an object before redaction, which is the only moment when a credential
   * can be looked at. The result must not contain it.
   */
  derivedFrom?: { kinds: readonly ResourceKind[]; derive(object: KubeObject): Data[] };
  /** Likewise, from a file that is a document but no object, such as Helm values. */
  foundIn?(document: Fields): Data[];
  /** The `kindKey` of each kind of object that may be such a document too. */
  foundInKinds?: readonly string[];
  /** Likewise, from a program's configuration in a paste. Only text that matches `hint` is parsed. */
  foundInSettings?: { hint: RegExp; read(block: SettingsBlock): Data[] };
  /** Likewise, from a node that is read itself. */
  foundOnMachine?(machine: MachineSettings): Omit<Fact<Data>, 'type'>[];
}

export function defineFact<Data>(definition: FactDefinition<Data>): FactDefinition<Data> {
  return definition;
}

/** Those that are of this type and pass its schema. */
export function factsOf<Data>(
  definition: FactDefinition<Data>,
  facts: readonly Fact[],
): Fact<Data>[] {
  return facts
    .filter(({ type }) => type === definition.type)
    .flatMap((fact) => {
      const parsed = definition.schema.safeParse(fact.data);
      return parsed.success ? [{ ...fact, data: parsed.data }] : [];
    });
}
