import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";

import { eventually, required } from "./support.mts";

// The launcher script splits its arguments on spaces, so Node.js is given the entry point itself.
const entry = join(required("CODE_SERVER"), "share/code-server/out/node/entry.js");

function invocation(home: string): { args: string[]; env: NodeJS.ProcessEnv } {
  return {
    args: [entry, "--config", join(home, "config.yaml"), "--user-data-dir", join(home, "data"), "--extensions-dir", join(home, "extensions")],
    env: { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: "{}" },
  };
}

export async function install(home: string, vsix: string): Promise<void> {
  const { args, env } = invocation(home);
  await promisify(execFile)(process.execPath, [...args, "--install-extension", vsix], { env });
}

export interface CodeServer {
  url: Promise<string>;
  stop(): Promise<void>;
}

export function serve(home: string, restricted: boolean): CodeServer {
  const { args, env } = invocation(home);
  args.push("--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check", "--disable-proxy");
  if (!restricted) {
    args.push("--disable-workspace-trust");
  }
  // In a process group of its own, so that the extension host and tfsettle end with it.
  const child = spawn(process.execPath, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  const kill = (): void => {
    if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
      process.kill(-child.pid, "SIGKILL");
    }
  };
  process.once("exit", kill); // Ctrl+C does not reach that group
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => (output += chunk.toString()));
  }
  return {
    url: eventually(() => {
      const url = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (url === undefined) {
        throw new Error(`code-server is not listening:\n${output}`);
      }
      return url;
    }),
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}
