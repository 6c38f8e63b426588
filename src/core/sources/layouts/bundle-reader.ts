import type { Vocabulary } from '../../signals/vocabulary.js';
import { redactText } from '../../snapshot/redaction.js';
import { shortened } from '../../support/wording.js';
import type { PlainFile } from '../archives/unpack.js';
import type { Part } from '../recording/cluster-grouping.js';
import { Bundle } from './bundle.js';
import { wallClockIn } from './host-clock.js';
import { placeOf, type Place } from './index.js';
import { GENERIC } from './plain-layouts.js';
import { readBundleFile } from './read-file.js';
import { wantedKind } from './read-list.js';

const ARCHIVE_EXTENSION = /(?:\.tar)?(?:\.(?:gz|xz|zst|tgz|txz|tzst|zip))?$/;
const TIME_SUFFIX = /[-_]\d{4}-\d\d-\d\d[T_-].*$/;
/** The folder of a must-gather image is named for its digest. */
const MEANINGLESS_FOLDER = /sha256|^\.{0,2}$/;
const LONGEST_NAME = 40;

function nameOf(root: string): string {
  const folder = root.split('/').findLast((segment) => !MEANINGLESS_FOLDER.test(segment));
  const name = folder?.replace(ARCHIVE_EXTENSION, '').replace(TIME_SUFFIX, '');
  return shortened(redactLabel(name || 'bundle'), LONGEST_NAME);
}

/** A download may be named for its address, query and all. Other names are spared the search. */
function redactLabel(path: string): string {
  return path.includes('=') ? redactText(path) : path;
}

function contains(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(`${outer}/`);
}

/** Reads the files of one folder or archive, in any order, and finds the bundles among them. */
export class BundleReader {
  private readonly bundles = new Map<string, Bundle>();
  /** True once a path has proved that the input is a bundle. */
  hasLayout = false;
  private reference?: number;
  private last?: { path: string; place: Place };

  /** `prefix` starts every label, to tell this input from others. */
  constructor(
    private readonly input: string,
    private readonly vocabulary: Vocabulary,
    private readonly prefix: string,
  ) {}

  /** Learns what the path says about the layout, and says whether the file is worth opening. */
  meet(path: string): boolean {
    const { root, role, layout, isProof } = this.placeOf(path);
    if (isProof) this.bundleAt(root).layout ??= layout;
    this.hasLayout ||= isProof || layout === GENERIC;
    if (role.read === 'nothing') return false;
    return !('resource' in role) || wantedKind(role.resource, this.vocabulary) !== undefined;
  }

  async read(file: PlainFile): Promise<void> {
    const { root, role, layout } = this.placeOf(file.path);
    // The same for all files, so that their times stay comparable until they are settled.
    this.reference ??= wallClockIn(file.path) ?? (file.modified || Date.now());
    const inside = file.path.slice((layout ? root : this.input).length + 1);
    const label = redactLabel(inside ? this.prefix + inside : file.path);
    const bundle = this.bundleAt(root);
    await readBundleFile({ ...file, label, bundle, layout, reference: this.reference }, role);
  }

  /** Takes in a file that was read as a paste before the layout was proved. */
  adopt({ root: path, cluster }: Part): void {
    const { root, role } = this.placeOf(path);
    cluster.weighAsBundle('origin' in role ? role.origin : undefined);
    const bundle = this.bundleAt(root);
    if (role.read !== 'log' || !role.place) return bundle.cluster.absorb(cluster);
    bundle.machineLogs.push({ ...role.place, origin: role.origin, cluster, hasEntries: true });
  }

  finish(isIntact: boolean): Part[] {
    if (this.bundles.size === 0) return [];
    const all = [...this.bundles.values()];
    const proven = all.filter(({ layout }) => layout).sort((a, b) => b.root.length - a.root.length);
    const rest = new Bundle(this.input, this.vocabulary);
    const strays = all.filter(({ layout }) => !layout);
    const onlyBundle = proven.length === 1 ? proven[0] : undefined;
    let hasRest = proven.length === 0;
    for (const stray of strays) {
      const home = proven.find(({ root }) => contains(root, stray.root)) ?? onlyBundle;
      (home ?? rest).absorb(stray);
      hasRest ||= !home && !stray.isEmpty;
    }
    return (hasRest ? [...proven, rest] : proven).map((bundle) => {
      bundle.conclude(this.reference ?? Date.now(), isIntact);
      const { cluster, root, host } = bundle;
      cluster.identity = { ...cluster.identity, name: nameOf(root) };
      return { cluster, root, host };
    });
  }

  private placeOf(path: string): Place {
    if (this.last?.path !== path) this.last = { path, place: placeOf(path, this.input.length) };
    return this.last.place;
  }

  private bundleAt(root: string): Bundle {
    const bundle = this.bundles.get(root) ?? new Bundle(root, this.vocabulary);
    this.bundles.set(root, bundle);
    return bundle;
  }
}
