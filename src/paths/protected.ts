import { posix } from "node:path";

const PROTECTED = /^\.github\/(?:(?:workflows|actions|slicegate)(?:\/|$)|slicegate\.yml$)/i;

/** Workflows, local actions, and Slicegate's settings and prompts: no plan can open these to an agent. */
export const isAlwaysProtected = (path: string): boolean => PROTECTED.test(posix.normalize(path));
