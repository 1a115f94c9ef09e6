/** What Slicegate knows of one agent program. */
export interface Program {
  /** The value of `use`, and the name of the executable. */
  name: string;
  /** The npm package that a runner installs. */
  package: string;
  version: string;
  /** The repository secret that holds its key. */
  keyName: string;
  /** The family of its default model, where it serves one vendor. */
  family?: string;
  /** Where it serves several families: the models to choose from when the settings name no agent. */
  models?: readonly string[];
  /** Files and folders, at any depth, that instruct or configure it. A final `*` matches any ending. */
  steeredBy: readonly string[];
}
