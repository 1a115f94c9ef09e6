import { posix } from "node:path";
import { isTestPath } from "../../paths/test-paths.js";
import type { Adapter } from "../adapter.js";
import { within, type Folder } from "../folder.js";
import { readLines } from "../formats/lines.js";
import { pythonInstall, typedPython } from "../installs/python.js";
import { functionName, namesIn } from "../probe.js";
import { inFolder, quoted } from "../shell-words.js";
import { pytest } from "./pytest.js";

/** The folder of manage.py, from `folder`. A library's sample site is not the project. */
async function siteIn(folder: Folder): Promise<string | undefined> {
  const found = await folder.files(/^((?!(examples?|demo|sandbox|test\w*)\/)[^/]+\/)?manage\.py$/);
  const [nearest] = found.filter((path) => !isTestPath(path)).sort((a, b) => a.length - b.length);
  return nearest && posix.dirname(nearest);
}

async function usesPytest(folder: Folder): Promise<boolean> {
  const settings = await Promise.all(pytest.marks.map((name) => folder.read(name)));
  const hasSection = settings.some((text) => /^\[(tool[.:])?pytest\b/m.test(text));
  return hasSection || (await folder.files(/(^|\/)(conftest\.py|pytest\.ini)$/)).length > 0;
}

export const django: Adapter = {
  name: "django",
  marks: [...pytest.marks, "manage.py"],
  called: /(^|[\s/])(manage\.py|django-admin) test( |$)/,
  read: readLines,
  detect: async (folder) => {
    const site = await siteIn(folder);
    const isDjango = site !== undefined && (await folder.read(`${site}/manage.py`)).includes("django");
    return isDjango && !(await usesPytest(folder));
  },
  setup: pythonInstall,
  async typed(folder) {
    const site = (await siteIn(folder)) ?? ".";
    return inFolder(site, `${typedPython(site === "." ? "" : "../")} manage.py test`);
  },
  async script({ folder, only = [], probe, reporter }) {
    const site = (await siteIn(folder)) ?? ".";
    const modules = within(site, only).filter((file) => /(^|\/)test[^/]*\.py$/.test(file));
    const words = [
      ...["python3", reporter("run_django.py"), "test", "--noinput"],
      ...modules.map((file) => file.replace(/\.py$/, "").replaceAll("/", ".")),
      ...namesIn(probe, functionName).flatMap((name) => ["-k", name]),
      ...(probe?.untilFailure ? ["--failfast"] : []),
    ];
    return inFolder(site, quoted(...words));
  },
};
