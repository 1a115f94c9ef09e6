// What `init` and `init --check` both print.

export const fileLines = ({ written, kept }: { written: string[]; kept: string[] }): string[] => [
  ...written.map((path) => `✓ Wrote ${path}`),
  ...kept.map((path) => `· Kept ${path}`),
];

export const nextSteps = (todo: readonly string[]): string[] => [
  "Next:",
  ...[...todo, "Check the set-up with `slicegate doctor`."].map((step, index) => `  ${index + 1}. ${step}`),
];
