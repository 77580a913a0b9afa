import * as vscode from "vscode";

import { checkWorkspace, clearPlan, fixAll, loadPlan } from "./commands";
import { isChecked } from "./documents";
import { Server } from "./server";
import { Status } from "./status";

let active: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("tfsettle", { log: true });
  const status = new Status();
  const server = new Server(context.extensionPath, log, (state) => {
    status.show(state);
  });
  active = server;

  // The extension wakes in every window, but the server waits for a file that needs it.
  const startFor = (document: vscode.TextDocument): void => {
    if (isChecked(document)) {
      void server.start();
    }
  };

  context.subscriptions.push(
    log,
    status,
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeConfiguration((change) => server.applySettings(change)),
    vscode.commands.registerCommand("tfsettle.fixAll", () => fixAll(server)),
    vscode.commands.registerCommand("tfsettle.checkWorkspace", () => checkWorkspace(server)),
    vscode.commands.registerCommand("tfsettle.loadPlan", (file: unknown) => loadPlan(server, file)),
    vscode.commands.registerCommand("tfsettle.clearPlan", () => clearPlan(server)),
    vscode.commands.registerCommand("tfsettle.restart", () => server.restart()),
    vscode.commands.registerCommand("tfsettle.showLog", () => {
      log.show(true);
    }),
  );
  vscode.workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
