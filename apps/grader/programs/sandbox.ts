// Bubblewrap, with a view of the toolchains and of the program's own folder, and of nothing else.

import { filledLines } from "@naipe/language/text";
import { UserError } from "@naipe/language/user_error";
import { exists, isFile, isFolder } from "@naipe/terminal/files";
import { dirname, join } from "@naipe/terminal/paths";
import type { Toolchain } from "../languages/language.ts";
import { MIB } from "../languages/room.ts";
import { graderFacts } from "../phrases/mod.ts";
import { type Launch, runProcess } from "./process.ts";
import { scratchFolder } from "./scratch.ts";
import { limited } from "./timing.ts";

const LIMITS = {
  processes: 128,
  file: 16 * MIB,
  builtFile: 256 * MIB,
  temporary: 64 * MIB,
};
/** What a toolchain keeps under its prefix. The rest may be somebody's home. */
const TOOLCHAIN_PART = /^(bin|lib(32|64|exec)?|include|conf|pyvenv\.cfg|[\w-]+-linux-gnu)$/;
const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*|python.*)$/;

/** Root's pipes are closed to any other user, who could then not open `/dev/stdin`. */
const OPEN_PIPES = 'chmod 666 /dev/stdin /dev/stdout /dev/stderr; exec "$@"';

/** Wraps a command, with its time limit, in a process group of its own. `env` is all the environment that it gets. */
export type Sandbox = (
  launch: Launch,
  env: Record<string, string>,
  milliseconds: number,
) => string[];

async function printed(script: string): Promise<string[]> {
  const command = new Deno.Command("/bin/sh", { args: ["-c", script], stderr: "null" });
  return filledLines(new TextDecoder().decode((await command.output()).stdout));
}

function within(folder: string, wanted: RegExp): string[] {
  return isFolder(folder)
    ? [...Deno.readDirSync(folder)].filter(({ name }) => wanted.test(name)).map(({ name }) =>
      join(folder, name)
    )
    : [];
}

function paths(folder: string): string[] {
  return [
    folder,
    ...[...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
      isDirectory ? paths(join(folder, name)) : join(folder, name)
    ),
  ];
}

/** The links on the way from a tool to its real file. */
function linksFrom(path: string): string[] {
  if (!Deno.lstatSync(path).isSymlink) return [];
  const target = Deno.readLinkSync(path);
  return [
    path,
    ...linksFrom(target.startsWith("/") ? target : join(Deno.realPathSync(dirname(path)), target)),
  ];
}

/**
 * For programs in the languages of `toolchains`. The folders in `hidden` stay out of sight even if
 * they are inside a toolchain's. Throws if no sandbox works here.
 */
export async function openSandbox(
  toolchains: Toolchain[],
  hidden: string[],
  signal: AbortSignal,
): Promise<Sandbox> {
  const [bwrap, setsid = "setsid"] = Deno.build.os === "linux"
    ? await printed("command -v bwrap && command -v setsid")
    : [];
  if (!bwrap) throw new UserError(graderFacts.noSandbox(graderFacts.noBubblewrap()));
  const located = await Promise.all(
    toolchains.flatMap(({ tools }) => Object.entries(tools))
      .map(async ([name, line]) => ({ name, paths: (await printed(line)).filter(exists) })),
  );
  const found = located.flatMap(({ paths }) => paths), tools = found.filter(isFile);
  // One folder may have several tools, so no order of the search path would find each where the user does.
  const realTools = new Map(located.map(({ name, paths }) => [name, paths[0]]));
  const prefixes = [
    "/",
    "/usr",
    "/usr/local",
    ...tools.flatMap((tool) => [tool, Deno.realPathSync(tool)]).map((tool) =>
      dirname(dirname(tool))
    ),
  ];
  const deno = Deno.build.standalone ? [] : [Deno.execPath()];
  const shown = [
    ...new Set([
      ...prefixes.flatMap((prefix) => within(prefix, TOOLCHAIN_PART)),
      "/usr/share",
      ...within("/etc", SETTINGS),
      ...deno,
      ...found,
    ]),
  ];
  const isInsideShown = (path: string): boolean =>
    shown.some((each) => path.startsWith(`${each}/`));
  const covered = hidden.filter(exists).map((path) => Deno.realPathSync(path)).filter(
    isInsideShown,
  );
  // A virtual environment may lead to its Python through a link that is in no toolchain's folder.
  const links = [...new Set(tools.flatMap(linksFrom))].filter((link) =>
    !shown.includes(link) && !isInsideShown(link)
  );
  // What is inside a folder that is shown may be a link, and cannot be mounted again.
  const view = [
    ...shown.filter((path) => !isInsideShown(path)).flatMap((
      path,
    ) => ["--ro-bind-try", path, path]),
    ...links.flatMap((link) => ["--symlink", Deno.realPathSync(link), link]),
    ...covered.flatMap((path) =>
      isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]
    ),
  ];
  const searchPath = [...new Set([...tools, ...deno].map(dirname)), "/usr/bin", "/bin"].join(":");

  const users = new Map<string, number>();
  /** No limit on processes binds root. Each program is a user of its own, so that none uses up another's. */
  function userOf(scratch: string, builds?: boolean): number {
    const user = users.get(scratch) ?? 2 ** 30 + (Deno.pid * 4096 + users.size) % 2 ** 29;
    for (const path of builds ? paths(scratch) : []) Deno.chownSync(path, user, user);
    users.set(scratch, user);
    return user;
  }

  const sandbox = (changesUser: boolean, sized: boolean): Sandbox =>
  (
    { command: [tool, ...args], scratch, builds, room, opensPipes, writable },
    env,
    milliseconds,
  ) => {
    const user = changesUser && userOf(scratch, builds);
    if (user && writable) paths(writable).forEach((path) => Deno.chownSync(path, user, user));
    const temporary = (
      path: string,
    ): string[] => [
      ...sized ? ["--size", `${builds ? LIMITS.builtFile : LIMITS.temporary}`] : [],
      ...changesUser ? ["--perms", "1777"] : [],
      "--tmpfs",
      path,
    ];
    // A program may write beside its files, but only for one run.
    const own = builds ? ["--bind", scratch, scratch] : [
      ...temporary(scratch),
      ...within(scratch, /./).flatMap((path) => ["--ro-bind", path, path]),
    ];
    return [
      setsid,
      bwrap,
      "--die-with-parent",
      "--new-session",
      ...changesUser
        ? ["--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts"]
        : ["--unshare-all"],
      "--proc",
      "/proc",
      "--dev",
      "/dev",
      ...temporary("/dev/shm"),
      "--remount-ro",
      "/dev",
      ...temporary("/tmp"),
      ...changesUser
        ? [...new Set([...shown, ...links, scratch].map(dirname))].flatMap((
          path,
        ) => ["--dir", path])
        : [],
      ...view,
      ...own,
      ...writable ? ["--bind", writable, writable] : [],
      "--remount-ro",
      "/",
      "--chdir",
      scratch,
      ...Object.entries({
        ...env,
        PATH: searchPath,
        HOME: "/tmp",
        TMPDIR: "/tmp",
        DENO_DIR: "/tmp",
      }).flatMap((pair) => ["--setenv", ...pair]),
      ...changesUser && opensPipes ? ["/bin/sh", "-c", OPEN_PIPES, "sh"] : [],
      ...changesUser
        ? [
          "setpriv",
          `--reuid=${user}`,
          `--regid=${user}`,
          "--clear-groups",
          "--no-new-privs",
        ]
        : [],
      "prlimit",
      `--nproc=${LIMITS.processes}`,
      `--fsize=${builds ? LIMITS.builtFile : LIMITS.file}`,
      ...limited([realTools.get(tool) ?? tool, ...args], milliseconds, room),
    ];
  };

  const isRoot = (await printed("id -u"))[0] === "0";
  // Root may lack the right to make namespaces, and older bubblewrap cannot limit a temporary folder.
  const ways = (isRoot ? [true, false] : [false]).flatMap((changesUser) =>
    [true, false].map((sized) => sandbox(changesUser, sized))
  );
  let complaint = "";
  for (const way of ways) {
    using scratch = scratchFolder();
    const launch = { command: ["true"], scratch: scratch.path, signal, sandbox: way };
    const run = await runProcess(launch, "", { milliseconds: 10_000, outputBytes: 1000 }).catch(
      () => signal.throwIfAborted(),
    );
    if (run && !run.ending) return way;
    complaint = run?.stderr.trim() ?? "";
  }
  const isForbidden = (await printed(`cat ${APPARMOR_SWITCH}`))[0] === "1";
  throw new UserError(
    isForbidden ? graderFacts.appArmor(complaint) : graderFacts.noSandbox(complaint),
  );
}
