import * as vscode from "vscode";

// Files are chosen by name. Their language belongs to whichever extension the user has, if any.
export const documentSelector = [
  { scheme: "file", pattern: "**/*.{tf,tofu,tfvars}" },
  { scheme: "file", pattern: "**/*.{tf,tofu,tfvars}.json" },
  { scheme: "file", pattern: "**/.tfsettle.hcl" },
];

export function isChecked(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documentSelector, document) > 0;
}
