/**
 * What the library promises to accept. The commands take more, but their types would bring
 * internal modules into the package's interface.
 */

import type { ReadOptions } from '../../core/sources/input.js';
import type { LiveOptions } from '../sources/live/options.js';

export type { LiveOptions };

export interface CausesOption {
  /** Folders of cause files. Each adds to what is known, and replaces earlier entries by their ids. */
  causes?: readonly string[];
}

export interface ExplainOptions extends CausesOption {
  /** Only the causes whose entries hold all of these words. */
  search?: string;
}

export interface PresentationOptions {
  /** Causes, families of causes, or subjects such as `Node/worker-1`, to leave out. */
  ignore?: readonly string[];
  /** Replace host names, node names and addresses. */
  anonymize?: boolean;
}

export interface ForecastOptions {
  /** Judge certificates at this time: RFC 3339, or relative to the input, such as `+60d`. */
  at?: string;
}

export interface CertsOptions extends ReadOptions, ForecastOptions {
  /** The live clusters to read too; `{}` is the current one. */
  live?: LiveOptions;
}

export interface NodesOption {
  /** Nodes to read through the user's own ssh: `USER@HOST`, `ssh://USER@HOST:PORT` or an alias. */
  ssh?: readonly string[];
}

export type DiagnoseOptions = CertsOptions & PresentationOptions & CausesOption & NodesOption;

export interface PreflightOptions
  extends ReadOptions, PresentationOptions, CausesOption, NodesOption {
  /** The URL of the server that nodes will join. It is the only host that is dialled. */
  server?: string;
  /** A file with the CA that those nodes will trust. */
  ca?: string;
  /** Judge an upgrade to this release in place of a plan: `1.35`, `4.17.3`, `harvester=1.5.1`. */
  upgrade?: string;
  /** With `upgrade`, the live clusters to read too. Without any input, the current one is read. */
  live?: LiveOptions;
}
