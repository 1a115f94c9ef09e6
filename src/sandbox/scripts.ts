// The bash scripts that the runner's sandbox runs as root. `base` is its private folder.
import { statSync } from "node:fs";
import { dirname } from "node:path";
import type { User } from "./runner-environment.js";
import { SCRATCH, type View } from "./view.js";

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

// Root must not run anything from a folder that others can write, as /usr/local/bin is on a hosted runner.
const prelude = (base: string): string => `
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${quote(base)}`;

/**
 * Outside the sandbox the kernel follows no link in the shared folders, so a planted one leads nowhere.
 * Nor does it note that chown has listed them: access times tell the install cache what a command has read.
 * Standard input closes with the sandbox or with Slicegate, however that ends.
 */
export const keeperScript = (base: string): string => `${prelude(base)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow,nodiratime "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;

function mounts(base: string, { home }: User, { hidden, shown }: View): string[] {
  const writable = "rw,nosuid,nodev,symfollow,relatime";
  const binds = [
    ...shown.map((path) => ({ from: path, to: path, options: "ro" })),
    { from: `${base}/folders`, to: `${base}/folders`, options: writable },
    { from: `${base}/home`, to: home, options: writable },
  ];
  return [
    ...["passwd", "group"].map((file) => `mount --bind -o ro "$base/${file}" /etc/${file}`),
    // Descriptors keep the sources within reach once they are covered.
    ...binds.map(({ from }, index) => `exec {from${index}}<${quote(from)}`),
    ...hidden.map((path) => `mount -t tmpfs -o mode=${SCRATCH.includes(path) ? 1777 : 755} hidden ${quote(path)}`),
    ...binds.flatMap(({ from, to, options }, index) => [
      statSync(from).isDirectory() ? `mkdir -p ${quote(to)}` : `mkdir -p ${quote(dirname(to))}; : >${quote(to)}`,
      `mount --no-canonicalize --bind -o ${options} /proc/self/fd/$from${index} ${quote(to)}`,
      `exec {from${index}}<&-`,
    ]),
  ];
}

/**
 * The first process of new mount and process namespaces: when it exits, the kernel ends all the others.
 * Its arguments are the working folder and `ro` or `rw`. It overwrites the file `command` with "started".
 */
export const enterScript = (base: string, user: User, view: View): string => `${prelude(base)}
  mapfile -d '' command <"$base/command"
  # A file that is open for writing would keep its mount from becoming read-only.
  mount --bind "$base/command" "$base/command"
  exec {alive}<"$base/alive" {started}>"$base/command"
  chown -hR ${user.id}:${user.id} "$base/folders"
  chown 0:0 "$base/folders"
  [ "$(stat -c %u "$base/home")" = ${user.id} ] || chown -hR ${user.id}:${user.id} "$base/home"
  findmnt -rn -o TARGET -O rw | while read -r escaped; do
    printf -v target %b "$escaped"
    case "$target/" in
      /proc/* | /sys/* | /dev/* ${view.hidden.map((path) => `| ${quote(path)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${mounts(base, user, view).join("\n")}
  if [ "$2" = ro ]; then mount --bind -o ro "$1" "$1"; fi
  cd "$1"
  echo started >&$started
  exec {started}>&-
  # Slicegate cannot signal root's processes. It holds this lock for as long as the command may run.
  (flock $alive; kill -TERM 1) &
  trap 'exit 137' TERM
  (
    # Descriptors that we or the job left open would reach past the mounts.
    for path in /proc/self/fd/*; do fd=\${path##*/}; [ "$fd" -le 2 ] || exec {fd}<&-; done
    # bash ignores these in a background job. The env of uutils has no --default-signal to undo that.
    trap - INT QUIT
    exec setpriv --reuid ${user.id} --regid ${user.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i -- "\${command[@]}"
  ) <&0 &
  wait $!`;

/** Waits until the user has no process left, and gives its files to the owner of `base`. */
export const reclaimScript = (base: string, { id }: User): string => `${prelude(base)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${id} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`;
