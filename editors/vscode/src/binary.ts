import { execFile } from "node:child_process";
import { chmod } from "node:fs/promises";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";

import { messageOf } from "./messages";
import { configuredPath, pathSetting } from "./settings";

export interface Binary {
  command: string;
  /** Never the workspace: Windows looks for programs in the working directory first. */
  cwd: string;
  version: string;
}

/** Returns a binary that was seen to run, or throws an error that tells the user what to do. */
export async function findBinary(extensionPath: string): Promise<Binary> {
  const configured = configuredPath();
  try {
    const command = configured ? expand(configured) : await bundled(extensionPath);
    return { command, cwd: extensionPath, version: await versionOf(command, extensionPath) };
  } catch (error) {
    const message = configured
      ? `Cannot run ${configured}: ${reason(error)}. Correct the ${pathSetting} setting, or clear it to use the bundled tfsettle.`
      : `Cannot run the bundled tfsettle: ${reason(error)}. Install the package for ${process.platform}-${process.arch}, or set ${pathSetting} to your own build.`;
    throw new Error(message, { cause: error });
  }
}

function expand(configured: string): string {
  if (/^~[/\\]/.test(configured)) {
    return path.join(homedir(), configured.slice(2));
  }
  if (!path.isAbsolute(configured) && path.basename(configured) !== configured) {
    throw new Error("the path is not absolute");
  }
  return configured;
}

async function bundled(extensionPath: string): Promise<string> {
  const command = path.join(extensionPath, "bin", process.platform === "win32" ? "tfsettle.exe" : "tfsettle");
  // A package made on Windows has no execute bit. If this fails and it matters, running the file will say so.
  await chmod(command, 0o755).catch(() => undefined);
  return command;
}

async function versionOf(command: string, cwd: string): Promise<string> {
  const { stdout } = await promisify(execFile)(command, ["version"], { cwd, timeout: 20_000, windowsHide: true });
  const version = /^tfsettle (\S+)/.exec(stdout)?.[1];
  if (version === undefined) {
    throw new Error("it is some other program");
  }
  return version;
}

function reason(error: unknown): string {
  if (!(error instanceof Error && "code" in error)) {
    return messageOf(error);
  }
  switch (error.code) {
    case "ENOENT":
      return "it was not found";
    case "EACCES":
      return "it is not executable";
    case null:
      return "it crashed or did not answer";
    default:
      return typeof error.code === "number" ? `it exited with code ${error.code}` : error.message;
  }
}
