// The one entry of the build. Each launcher in dist/ calls one of these, and loads nothing of the others.

export async function cli(): Promise<void> {
  await import("./index.js");
}

export async function action(name: string): Promise<void> {
  await (await import("./actions/index.js")).runAction(name);
}
