/** Empties the body of a PEM key, on one line or on many, and the key of a kubeconfig. */
const WITHOUT_KEYS = [
  String.raw`s/-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*-----END [A-Z ]*PRIVATE KEY-----//g`,
  String.raw`/-----BEGIN [A-Z ]*PRIVATE KEY-----/,/-----END /s|[A-Za-z0-9+/=]\{40,\}||g`,
  String.raw`/-----BEGIN [A-Z ]*PRIVATE KEY-----/,/-----END /s,^ *[A-Za-z0-9+/=]*$,,`,
  String.raw`s,\(key-data[\\"]*: *[\\"]*\)[A-Za-z0-9+/=]*,\1,g`,
];

/** Beside the shell itself. Coreutils and sed have them, and so has BusyBox. */
export const NEEDED_PROGRAMS = ['date', 'head', 'id', 'ls', 'sed', 'stat', 'tail'];

/**
 * All that runs on a node, in POSIX sh. It has no here-document, for which a shell makes a file.
 * `ask` frames a command's output, and then its status and complaint, between lines of `mark`.
 */
export function script(mark: string): string {
  return String.raw`
exec 2>/dev/null
export LC_ALL=C SYSTEMD_COLORS=0 PATH="$PATH:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"
unset QUOTING_STYLE
mark() { printf '\n%s\n' ${mark}; }
ask() {
  mark
  { said=$("$@" 2>&1 >&3 </dev/null); } 3>&1
  set -- "$?"; mark; printf '%s %s' "$1" "$said"; mark
}
keyless() { sed ${WITHOUT_KEYS.map((command) => `-e '${command}'`).join(' ')}; }
part() { "$1" -c "$2" "$3" | keyless; }
first_line() { { IFS= read -r line; printf %s "$line"; } <"$1"; }
lacking() { for name; do command -v "$name" >/dev/null || echo "$name"; done; }
variables() { for name; do eval "printf '%s\n' \"\$$name\""; done; }
limited() { if timeout 20 true 2>/dev/null; then timeout 20 "$@"; else "$@"; fi; }
program() {
  command -v "$2" >/dev/null || return 127
  most=$1; shift
  { status=$({ { limited "$@"; echo "$?" >&5; } | keyless | head -c "$most" >&4; } 5>&1); } 4>&1
  return "$status"
}
`;
}
