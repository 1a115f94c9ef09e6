import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { connect, createServer } from "node:net";

// Not the system's temporary folder: a socket's path must be short, and the same for every run.
const socketOf = (holder: string): string => `/tmp/slicegate-${holder.replace(/\W/g, "-")}.sock`;

/** A name to hold leases and folders under. It answers on a socket while this process lives, which a process id cannot prove. */
export async function becomeHolder(): Promise<{ holder: string; release: () => void }> {
  const holder = `laptop:${randomBytes(8).toString("hex")}`;
  const server = createServer((socket) => socket.destroy()).listen(socketOf(holder));
  await once(server.unref(), "listening");
  return { holder, release: () => server.close() };
}

/** It also clears the socket that a killed holder left. */
export async function isAlive(holder: string): Promise<boolean> {
  const socket = connect(socketOf(holder));
  const answered = await once(socket, "connect").then(
    () => true,
    ({ code }: NodeJS.ErrnoException) => code !== "ENOENT" && code !== "ECONNREFUSED",
  );
  socket.destroy();
  if (!answered) await rm(socketOf(holder), { force: true }).catch(() => undefined);
  return answered;
}
