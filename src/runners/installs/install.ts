/** A command that installs dependencies, and the folder to run it in. */
export interface Install {
  dir: string;
  command: string;
}
