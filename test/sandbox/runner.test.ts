import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { SetupError } from "../../src/outcome.js";
import { shell } from "../../src/process/run.js";
import { runnerSandbox } from "../../src/sandbox/runner.js";
import { git, makeRepo, scratch, write } from "../support/repo.js";
import { isRunning, marker } from "./processes.js";

const refusal = await runnerSandbox().then(
  (sandbox) => sandbox.close(),
  (error) => error,
);

afterEach(() => vi.unstubAllEnvs());

async function start(readable) {
  const sandbox = await runnerSandbox(readable);
  onTestFinished(() => sandbox.close());
  const cwd = await sandbox.folder("work");
  const run = (script, more) => sandbox.run({ who: "project", argv: shell(script), cwd, timeoutMs: 60_000, ...more });
  return { sandbox, cwd, run };
}

// A contributor's laptop may lack root. CI must not.
describe.skipIf(refusal instanceof SetupError && !process.env.CI)("the runner's sandbox", () => {
  it("runs a command as a new user with no privileges, and passes input, output and status", async () => {
    const { run } = await start();
    const script =
      'id -un; id -G | wc -w; grep -E "^(SigIgn|CapBnd|NoNewPrivs)" /proc/self/status; cat; echo "$A" >&2; exit 3';
    const finished = await run(script, { input: "typed", env: { A: "it's $HOME\nand more" } });
    expect(finished.stdout).toMatch(/^slicegate-\d+\n1\nSigIgn:\t0+\nCapBnd:\t0+\nNoNewPrivs:\t1\ntyped$/);
    expect(finished).toMatchObject({ exitCode: 3, stderr: "it's $HOME\nand more\n" });
    expect(readFileSync("/etc/passwd", "utf8")).not.toContain(finished.stdout.split("\n")[0]);
  });

  it("hides the job's tokens, files and processes, whatever their modes", async () => {
    const temp = scratch();
    write(temp, { "commands/output": "planted-in-a-file" });
    chmodSync(temp, 0o777);
    const output = join(temp, "commands/output");
    for (const name of ["GITHUB_TOKEN", "INPUT_TOKEN", "SLICEGATE_MODEL_KEY", "OPENAI_API_KEY"]) {
      vi.stubEnv(name, `planted-in-${name}`);
    }
    Object.entries({ RUNNER_TEMP: temp, GITHUB_OUTPUT: output, TEMP_AGAIN: temp, OUTPUT_AGAIN: output })
      .concat([["CLONE_URL", "https://x:planted-in-GITHUB_TOKEN@example.com"]])
      .forEach(([name, value]) => vi.stubEnv(name, value));
    const { run } = await start();
    const { stdout } = await run(`env; cat /proc/*/environ ${output}; echo forged >> ${output}; ls /proc/self/fd`);
    expect(stdout).toContain("PATH=");
    expect(stdout).not.toContain("planted-in");
    expect(stdout).toMatch(/0\n1\n2\n3\n$/);
    expect(readFileSync(output, "utf8")).toBe("planted-in-a-file");
    expect(
      (await run(`test -e /proc/${process.pid}/environ && grep -q node /proc/${process.pid}/cmdline`)).exitCode,
    ).toBe(1);
  });

  it("lends toolchains from a closed home, unchangeable, and nothing else of it", async () => {
    const home = scratch();
    write(home, {
      ".tool/bin/greet": '#!/bin/sh\ncat "$(dirname "$0")/../share/greeting" "$TOOL_DATA/more"',
      ".tool/share/greeting": "hello ",
      "tool data/more": "there",
      ".netrc": "private",
    });
    chmodSync(join(home, ".tool/bin/greet"), 0o777);
    vi.stubEnv("HOME", home);
    vi.stubEnv("PATH", `${home}/.tool/bin:${process.env.PATH}`);
    vi.stubEnv("TOOL_DATA", join(home, "tool data"));
    const { run } = await start();
    const finished = await run(`echo : > ${home}/.tool/bin/greet; cat ${home}/.netrc; greet`);
    expect(finished.stdout).toBe("hello there");
    expect(finished.stderr).toContain("Read-only file system");
  });

  it("leaves no mount writable but its own", async () => {
    const { run } = await start();
    expect((await run("findmnt -n -o VFS-OPTIONS -T /usr")).stdout).toMatch(/^ro,/);
    await run("echo kept > ~/note && touch /tmp/note");
    expect((await run("cat ~/note; ls /tmp/note")).stdout).toBe("kept\n");
    expect((await run("touch new", { readOnly: true })).stderr).toContain("Read-only file system");
  });

  it("shares its folders both ways, but follows no planted link", async () => {
    const outside = join(scratch(), "outside");
    writeFileSync(outside, "ours");
    const { sandbox, cwd, run } = await start();
    makeRepo({ "a.txt": "a" }, cwd);
    const script = `git status && echo b >> a.txt && mkdir shut && echo c > shut/c && chmod 0 shut/c shut &&
      mkfifo pipe && ln -s a.txt near && cat near && ln -s ${outside} far`;
    expect(await run(script)).toMatchObject({ exitCode: 0 });
    expect(git(cwd, "status", "--porcelain")).toBe("M a.txt\n?? far\n?? near\n?? shut/");
    expect(readFileSync(join(cwd, "shut/c"), "utf8")).toBe("c\n");
    expect(existsSync(join(cwd, "pipe"))).toBe(false);
    expect(() => readFileSync(join(cwd, "far"))).toThrow("ELOOP");
    expect(() => writeFileSync(join(cwd, "far"), "theirs")).toThrow("ELOOP");
    rmSync(join(cwd, "shut"), { recursive: true });
    await sandbox.close();
    expect([existsSync(cwd), readFileSync(outside, "utf8")]).toEqual([false, "ours"]);
  });

  it("leaves an access time on the folders that a command lists, and on no other", async () => {
    const { cwd, run } = await start();
    write(cwd, { "listed/a": "", "other/a": "" });
    const folders = ["listed", "other"].map((name) => join(cwd, name));
    for (const folder of folders) utimesSync(folder, 1000, 1000);
    await run("ls listed");
    expect(folders.map((folder) => statSync(folder).atimeMs > 1e6)).toEqual([true, false]);
  });

  it("lets a working copy borrow git objects from outside", async () => {
    const store = makeRepo({ "a.txt": "a" });
    const { cwd, run } = await start([join(store, ".git/objects")]);
    git(cwd, "clone", "--shared", store, ".");
    expect((await run(`git log --format=%s; cat ${store}/.git/HEAD`)).stdout).toBe("Start\n");
  });

  it("ends every process with the command, or when it is stopped", async () => {
    const { run } = await start();
    const [left, stopped] = [marker(), marker()];
    await run(`setsid sleep ${left} >/dev/null 2>&1 &`);
    const stop = new AbortController();
    const running = run(`setsid sleep ${stopped} & wait`, { signal: stop.signal });
    await vi.waitUntil(() => isRunning(stopped), 30_000);
    stop.abort();
    expect((await running).ended).toBe("aborted");
    expect([left, stopped].map(isRunning)).toEqual([false, false]);
  });

  it("ends its processes and deletes its folders when Slicegate is killed", async () => {
    const sleeper = marker();
    const script = `import { runnerSandbox } from "./src/sandbox/runner.ts";
      const sandbox = await runnerSandbox();
      const cwd = await sandbox.folder("work");
      console.log(cwd);
      await sandbox.run({ who: "agent", argv: ["sleep", "${sleeper}"], cwd, timeoutMs: 60000 });`;
    const slicegate = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
    const cwd = String(await once(slicegate.stdout, "data")).trim();
    await vi.waitUntil(() => isRunning(sleeper), 30_000);
    slicegate.kill("SIGKILL");
    await vi.waitUntil(() => !isRunning(sleeper) && !existsSync(cwd), 30_000);
  });

  it("does not pass its own failure off as the command's", async () => {
    const { cwd, run } = await start();
    await expect(run("true", { cwd: join(cwd, "missing") })).rejects.toThrow(SetupError);
  });
});
