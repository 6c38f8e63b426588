import type { ResourceKind } from '../../snapshot/kinds.js';
import type { KubeObject } from '../../snapshot/objects.js';
import type { Origin } from '../../snapshot/signal.js';
import type { Bundle } from './bundle.js';

/** A resource as a path names it. Without a group, the first kind with that plural is meant. */
export interface Resource {
  plural: string;
  group?: string;
  namespace?: string;
  /** Set for a file that repeats one object of a list, and is read only if the list was not. */
  copyOf?: string;
}

/** One of several logs of a machine, whose name and weight only other files can tell. */
export interface LogPlace {
  /** What the path calls the machine. */
  folder: string;
  /** A `copy` is a second one of a `unit`'s log. A `journal` has the lines of every unit. */
  sort: 'unit' | 'copy' | 'journal' | 'console' | 'container';
  /** Tells the runs of one container apart. */
  run?: string;
}

/** What a file is for, as its path tells. */
export type Role =
  /** YAML or JSON. `complete`: the file, with its siblings, has every object of the resource. */
  | { read: 'objects'; resource: Resource; complete: boolean }
  /** The output of `kubectl get` or `describe`, whose ages count back from the capture. */
  | { read: 'table'; resource: Resource; complete: boolean }
  | { read: 'log'; origin: Origin; place?: LogPlace }
  /** The logs of a pod's containers, between the markers of `kubectl cluster-info dump`. */
  | { read: 'marked-logs' }
  /** A file that the layout reads when it concludes: only its start, unless it `isDocument`. */
  | { read: 'note'; name: string; isDocument?: boolean }
  | { read: 'by-content'; origin?: Origin }
  | { read: 'nothing' };

export const BY_CONTENT: Role = { read: 'by-content' };
export const NOTHING: Role = { read: 'nothing' };

/** The named groups of a path's pattern. */
export type PathParts = Partial<Record<string, string>>;

interface PathRule {
  /** Matches the end of a path, from a slash on. What comes before is the bundle's root. */
  pattern: RegExp;
  role: (parts: PathParts) => Role;
  /** The path could as well be that of a user's own file, so it does not prove the layout. */
  isCommon?: boolean;
}

/** How one collector arranges its files. Entries come in any order, so each path stands alone. */
export interface Layout {
  /** The first that matches decides. */
  rules: PathRule[];
  /** Kinds that the collector leaves out. */
  neverCollects?: (kind: ResourceKind) => boolean;
  /** Kinds that it always lists, and writes no file for when there are none. */
  omitsWhenEmpty?: (kind: ResourceKind) => boolean;
  /** It is run while the API may be down, and then writes empty files for its lists. */
  leavesListsEmpty?: boolean;
  /** Rewrites a file of objects before it is parsed, such as to leave out what tells nothing. */
  prepare?: (plural: string, text: string) => string;
  /** Undoes what the collector did to an object. */
  repair?: (object: KubeObject) => KubeObject;
  /** Sets the capture time and the host from the notes, once every file has been seen. */
  conclude?: (bundle: Bundle) => void;
}

/** A rule from a pattern's source, in which `<name>` stands for one segment of the path. */
export function rule(source: string, role: PathRule['role'] | Role): PathRule {
  const expanded = source.replace(/(?<!\(\?|\\k)<(\w+)>/g, '(?<$1>[^/]+?)');
  // A compressed file keeps its role.
  const pattern = new RegExp(`/${expanded}(?:\\.gz|\\.xz|\\.zst)?$`);
  return { pattern, role: typeof role === 'function' ? role : () => role };
}

export function commonRule(source: string, role: PathRule['role'] | Role): PathRule {
  return { ...rule(source, role), isCommon: true };
}

export function note(name: string): Role {
  return { read: 'note', name };
}

export function documentNote(name: string): Role {
  return { read: 'note', name, isDocument: true };
}

export function machineLog(place: LogPlace, origin: Origin = {}): Role {
  return { read: 'log', origin, place };
}

export function podLog({ namespace, pod, container }: PathParts): Role {
  return { read: 'log', origin: { namespace, pod, container } };
}

export function hostLog({ node, program }: PathParts): Role {
  return { read: 'log', origin: { node, program } };
}

export function objects({ plural = '', group, namespace }: PathParts, complete = true): Role {
  return { read: 'objects', resource: { plural, group, namespace }, complete };
}
