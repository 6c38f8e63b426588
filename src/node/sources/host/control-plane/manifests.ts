import { posix } from 'node:path';
import { USUAL_FOLDER, type Part } from '../../../../core/snapshot/facts/control-plane.js';
import { listAt, textAt, textsAt } from '../../../../core/snapshot/fields.js';
import { readDocuments } from '../../../../core/sources/text/read-documents.js';
import type { HostFiles } from '../files.js';

export interface Manifest {
  path: string;
  /** Of its containers. They may hold a credential: derive from them, and never record them. */
  args: string[];
  /** Its own and its containers'. */
  names: string[];
  problem?: string;
}

/** Where people put a manifest to stop its pod. */
const PARKING_PLACES = [USUAL_FOLDER, '/etc/kubernetes', '/root', '/tmp'];
const MOST_MANIFESTS = 50;

function readManifest(files: HostFiles, path: string): Manifest | undefined {
  const text = files.text(path);
  if (text === undefined) return undefined;
  const { values, gaps } = readDocuments(text, path);
  const [pod] = values;
  const containers = listAt(pod, 'spec.containers');
  const isPod = textAt(pod, 'kind') === 'Pod' && textAt(pod, 'apiVersion') === 'v1';
  const damage = gaps[0] && `it is not valid YAML from line ${gaps[0].what.split(':').at(-1)} on`;
  return {
    path,
    args: containers.flatMap((each) => [...textsAt(each, 'command'), ...textsAt(each, 'args')]),
    names: [
      textAt(pod, 'metadata.name'),
      ...containers.map((each) => textAt(each, 'name')),
    ].flatMap((name) => name ?? []),
    problem: damage ?? (isPod && containers[0] ? undefined : 'it is no v1 Pod with a container'),
  };
}

/** The kubelet reads every file there that is not hidden, whatever its ending. */
export function manifestsIn(files: HostFiles, folder: string): Manifest[] {
  const paths = files.list(folder, /^[^.]/).slice(0, MOST_MANIFESTS);
  return paths.flatMap((path) => readManifest(files, path) ?? []);
}

export function manifestOf(part: Part, manifests: Manifest[]): Manifest | undefined {
  return (
    manifests.find(({ names, problem }) => !problem && names.includes(part)) ??
    manifests.find(({ path }) => posix.parse(path).name === part)
  );
}

export function parkedManifest(files: HostFiles, part: Part): string | undefined {
  return PARKING_PLACES.flatMap((folder) => files.list(folder, new RegExp(`^\\.?${part}\\.ya?ml`)))
    .slice(0, MOST_MANIFESTS)
    .flatMap((path) => readManifest(files, path) ?? [])
    .find(({ names, problem }) => !problem && names.includes(part))?.path;
}
