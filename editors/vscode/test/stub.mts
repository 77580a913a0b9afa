import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

import type { Machine } from "./harness.mts";

/** Packages an extension that owns the terraform language, as HashiCorp's does. */
export async function packageStub(machine: Machine): Promise<string> {
  const manifest = {
    name: "terraform",
    publisher: "stub",
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    files: ["package.json"],
    contributes: { languages: [{ id: "terraform", aliases: ["Stub Terraform"], extensions: [".tf"] }] },
  };
  machine.write("../stub/package.json", JSON.stringify(manifest));
  const vsce = join(import.meta.dirname, "../node_modules/.bin/vsce");
  const vsix = join(machine.home, "stub.vsix");
  const args = [vsce, "package", "--out", vsix, "--no-dependencies", "--allow-missing-repository", "--skip-license"];
  await promisify(execFile)(process.execPath, args, { cwd: join(machine.home, "stub") });
  return vsix;
}
