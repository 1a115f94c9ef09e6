import actionsSettings from "./actions-settings.js";
import apps from "./apps.js";
import artifactService from "./artifact-service.js";
import artifacts from "./artifacts.js";
import comments from "./comments.js";
import contents from "./contents.js";
import issues from "./issues.js";
import labels from "./labels.js";
import lfs from "./lfs.js";
import pulls from "./pulls.js";
import repos from "./repos.js";
import rules from "./rules.js";
import statuses from "./statuses.js";
import workflows from "./workflows.js";

export const routes = [
  actionsSettings,
  apps,
  artifactService,
  artifacts,
  comments,
  contents,
  issues,
  labels,
  lfs,
  pulls,
  repos,
  rules,
  statuses,
  workflows,
].flat();
