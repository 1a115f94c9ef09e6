import { SetupError } from "../../outcome.js";
import { ownStage, pipelineSchema, resolveManifest, type Manifest } from "../../pipeline/config/manifest.js";
import { suggest } from "../../pipeline/config/schema-errors.js";
import { SETTINGS_PATH, settingsSchema, type Settings } from "../../pipeline/config/settings.js";
import type { Stage } from "../../pipeline/config/stage.js";
import { readYaml, type YamlFile } from "../../pipeline/config/yaml-file.js";
import { readShipped } from "../../text/shipped.js";
import type { Tree } from "../../tree.js";

export const OWN_FILES = ".github/slicegate";
const SHIPPED = ["planned", "task", "campaign"];

const ownStagesOf = ({ value, errorAt }: YamlFile<Settings>): Stage[] =>
  Object.entries(value.stages).map(([name, given]) =>
    ownStage(name, given, (path, message) => errorAt(["stages", name, ...path], message)),
  );

/** The repository's own pipeline of that name, from its settings or a file, or else the shipped one. */
export async function loadManifest(
  tree: Tree,
  settings: YamlFile<Settings>,
  name: string,
  unknown = (message: string): SetupError => new SetupError(message),
): Promise<Manifest> {
  const { pipelines } = settings.value;
  const own = ownStagesOf(settings);
  if (Object.hasOwn(pipelines, name)) {
    return resolveManifest(name, pipelines[name]!, own, (path, message) =>
      settings.errorAt(["pipelines", name, ...path], message),
    );
  }
  const path = `${OWN_FILES}/pipelines/${name}.yml`;
  const text =
    (await tree.read(path)) ??
    (SHIPPED.includes(name) ? readShipped(import.meta.url, `pipelines/${name}.yml`) : undefined);
  if (text === undefined) {
    throw unknown(`Unknown pipeline "${name}". ${suggest(name, [...SHIPPED, ...Object.keys(pipelines)])}`);
  }
  const { value, errorAt } = readYaml(path, text, pipelineSchema);
  return resolveManifest(name, value, own, errorAt);
}

/** Reads the settings of a commit. Every pipeline that they name is checked now, not when it is first used. */
export async function loadSettings(tree: Tree): Promise<YamlFile<Settings>> {
  const text = await tree.read(SETTINGS_PATH);
  if (text === undefined && (await tree.has(".github/slicegate.yaml"))) {
    throw new SetupError(`Slicegate reads ${SETTINGS_PATH}. Rename .github/slicegate.yaml to that.`);
  }
  const settings = readYaml(SETTINGS_PATH, text ?? "", settingsSchema);
  ownStagesOf(settings);
  for (const name of Object.keys(settings.value.pipelines)) await loadManifest(tree, settings, name);
  for (const [label, { pipeline }] of Object.entries(settings.value.labels)) {
    await loadManifest(tree, settings, pipeline, (message) => settings.errorAt(["labels", label, "pipeline"], message));
  }
  return settings;
}
