import * as vscode from "vscode";

import { isChecked } from "./documents";
import { count } from "./messages";
import type { State } from "./server";

/** Shows the server's state and the active file's findings, while that file is one of ours. */
export class Status implements vscode.Disposable {
  private state: State = { kind: "idle" };
  private readonly item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right);
  private readonly listeners = [vscode.window.onDidChangeActiveTextEditor, vscode.languages.onDidChangeDiagnostics].map((on) =>
    on(() => {
      this.render();
    }),
  );

  constructor() {
    this.item.name = "tfsettle";
    this.item.command = { title: "Show Commands", command: "workbench.action.quickOpen", arguments: [">tfsettle: "] };
  }

  show(state: State): void {
    this.state = state;
    this.render();
  }

  dispose(): void {
    vscode.Disposable.from(this.item, ...this.listeners).dispose();
  }

  private render(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isChecked(document) || this.state.kind === "idle") {
      this.item.hide();
      return;
    }
    [this.item.text, this.item.tooltip] = describe(this.state, document.uri);
    this.item.backgroundColor = this.state.kind === "failed" ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    this.item.show();
  }
}

function describe(state: State, uri: vscode.Uri): [text: string, tooltip: string] {
  if (state.kind === "failed") {
    return ["$(error) tfsettle: stopped", state.reason];
  }
  if (state.kind !== "running") {
    return ["$(loading~spin) tfsettle: starting", "tfsettle is starting"];
  }
  const findings = vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "tfsettle").length;
  const tooltip = `tfsettle ${state.version}: ${count(findings, "finding")} in this file`;
  return [findings === 0 ? "$(check) tfsettle" : `$(warning) tfsettle: ${findings}`, tooltip];
}
