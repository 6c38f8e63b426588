import { anyOf } from '../../support/patterns.js';

export const REDACTED = '[redacted]';

/** The name of every field, flag or variable that may hold a credential has one of these in it. */
export const SECRET_HINT = anyOf(
  [
    /token|pass|pw|secret|key|auth|cred|cookie|dockerconfig|sig|psk|pin|otp|code/,
    /session|jwt|bearer|community|setup|kennwort/,
  ],
  'i',
);

const KEY_OWNERS = anyOf([
  /secret|access|api|app|application|private|priv|certificate|client|account|encryption|license/,
  /auth|join|shared|master|signing|activation|registration|unseal|recovery|subscription|admin|root/,
  /\buser|gossip|hmac/,
]);
/** These are matched against a name's words, in lower case and joined with spaces. */
const ALWAYS = anyOf([
  /token|passw(?:or[dt]|d)?s?|pass ?(?:phrase|code)|(?:\b|key|store|require|bind|root|ssh|db)pass/,
  /(?<= )pwd|(?:\b|bind|root)pw|psk|dockerconfigjson|(?:reg(?:istration)?|activation) ?code|kennwort|jwt|bearer/,
  /(?:client|token|app|api|shared|cluster|jwt|credential|chap|key|principal) ?secret/,
  /masterauth|token ?key|bind credentials?/,
  new RegExp(`(?:${KEY_OWNERS.source}) ?key(?: ?data)?`),
]);
const SOMETIMES = anyOf([
  /secret|\bauth|authorization|cred(?:ential)?s?|cookie|signature|\bsig|\bpwd/,
  /\bsession(?: ?id)?|sessionid|\b(?:community|pin|otp)/,
]);
const ENDS_ALWAYS = new RegExp(`(?:${ALWAYS.source})$`);
const ENDS_SOMETIMES = new RegExp(`(?:${SOMETIMES.source})$`);
const GOES_ON = /(?:^| )(?:token|passw(?:or)?d|passphrase|secret|credentials?|api key) (.+)/;
/** What follows a credential's name and still means its value. */
const VARIANT =
  /(?: (?:\d+|b|base|enc|encoded|hex|value|plain|plaintext|text|str|string|old|new))+$/;
const HASHED = /passw(?:or)?d hash$/;
/** What follows it and means something else: where it is, or how it is used. */
const ABOUT = anyOf([
  /\b(?:file|path|dir|name|namespace|ref|id|uid|type|kind|url|uri|endpoint|server|source|store)s?\b/,
  /\b(?:ttl|age|expir\w+|time\w*|length|size|count|version|hash|checksum|policy|mode|format|key)\b/,
  /\b(?:auth\w*|enabled?|required|review|request|controller|manager|provider|issuer|audiences?)\b/,
  /\b(?:go|py|sh|yaml|json|log|stdin|prefix|method|usages?|status|error|for|not|volume|signer)\b/,
]);
const VARIABLE = /^[A-Z][A-Z\d_]*$/;
/** Such a variable names a Secret of Kubernetes. */
const NAMES_OBJECT = /TLS|PULL|CERT|SSL|CA_/;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;

/** `sometimes`: such a field more often holds the name of a Secret than a secret. */
export type Secrecy = 'always' | 'sometimes';

export function secrecyOf(name: string): Secrecy | undefined {
  if (!SECRET_HINT.test(name)) return undefined;
  const words = (name.slice(-100).match(WORD) ?? []).join(' ').toLowerCase().replace(VARIANT, '');
  if (ENDS_ALWAYS.test(words) || HASHED.test(words) || words === 'secret id') return 'always';
  const isVariable = VARIABLE.test(name);
  const rest = GOES_ON.exec(words)?.[1];
  // `bootstrap-token-abc123` is the name of an object.
  const isQualified = rest !== undefined && !ABOUT.test(rest) && !/^\w+-/.test(name);
  if (
    isVariable &&
    (isQualified || /(?:secret|credentials)$/.test(words)) &&
    !NAMES_OBJECT.test(name)
  ) {
    return 'always';
  }
  const isKey = isVariable && words.endsWith(' key');
  return ENDS_SOMETIMES.test(words) || isQualified || isKey ? 'sometimes' : undefined;
}

const PLACEHOLDER = anyOf([
  /^(?:true|false|null|nil|none|<[\w -]{1,40}>|[*#x.]+|REDACTED|DATA\+OMITTED|\[dropped\]|)$/,
  /^(?:\$\{?[A-Z_]+\}?|\$\([A-Z_]+\)|\{\{.*)$/,
]);
const FILE_PATH = /^\/(?:etc|var|run|opt|root|home|tmp|usr|srv|mnt)\/[\w./-]*$/;
/** Words, short numbers and Kubernetes' five-character suffixes, joined as in `namespace/name`. */
const NAME_PART = /^(?:[a-z]{1,30}\d{0,2}|[a-z\d]{0,5}|(?:[A-Z][a-z]{1,15})+|[A-Z]{1,12})$/;
const NAME_SEPARATOR = /[-./:_ ]/;
const WORD_AND_NUMBER = /(?:^|:)[a-z]{4,}\d+$/;

/** Whether a value under such a name has to be hidden. */
export function isSecretValue(value: string, secrecy: Secrecy): boolean {
  if (PLACEHOLDER.test(value) || FILE_PATH.test(value)) return false;
  // What is left of a token whose form was recognised is not secret.
  if (value.endsWith(REDACTED)) return false;
  if (secrecy === 'always' || WORD_AND_NUMBER.test(value)) return true;
  return !value.split(NAME_SEPARATOR).every((part) => NAME_PART.test(part));
}
