// How a person does each part of the set-up. `init` and `doctor` both say these.

export const byHand = {
  push: "Commit the files under .github, and get them onto the default branch on GitHub.",
  labels: (names: readonly string[]): string => `Under Issues, Labels, create ${names.join(", ")}.`,
  pulls: 'Under Settings, Actions, General, turn on "Allow GitHub Actions to create and approve pull requests".',
  statuses: (branch: string, contexts: readonly string[]): string =>
    `Under Settings, Rules, Rulesets, add an active ruleset for ${branch} that requires ${contexts.map((context) => `"${context}"`).join(", ")} to pass.`,
  bypass: (ruleset: string): string =>
    `Under Settings, Rules, Rulesets, ${ruleset}, add "Repository admin" to the bypass list, for pull requests only.`,
  secrets: (names: readonly string[]): string =>
    `Add the Actions secrets: ${names.map((name) => `gh secret set ${name}`).join("; ")}`,
};
