/** A release as people write it, which may leave out the patch. */
export interface Version {
  major: number;
  minor: number;
  patch?: number;
  /** As it was written, with any suffix. */
  text: string;
}

const VERSION = /^v?(\d{1,2})\.(\d{1,3})(?:\.(?:x|(\d{1,4})(?:[+_-][\w.+-]{1,80})?))?$/i;

export function parseVersion(text = ''): Version | undefined {
  const [, major, minor, patch] = VERSION.exec(text) ?? [];
  if (!major) return undefined;
  return { major: Number(major), minor: Number(minor), patch: patch ? +patch : undefined, text };
}

/** A patch that is left out equals every patch of that minor. */
export function compareVersions(a: Version, b: Version): number {
  const patches = a.patch === undefined || b.patch === undefined ? 0 : a.patch - b.patch;
  return a.major - b.major || a.minor - b.minor || patches;
}

export function isSameMinor(a: Version, b: Version): boolean {
  return a.major === b.major && a.minor === b.minor;
}
