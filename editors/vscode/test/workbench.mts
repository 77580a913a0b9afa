import { join } from "node:path";
import type { Locator, Page } from "playwright-core";

import { eventually, required } from "./support.mts";

// For one try at something that is repeated: VS Code drops keys while it is busy starting.
const briefly = { timeout: 3000 };

/** What a user sees and does in a VS Code window. */
export class Workbench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(name: string): Promise<void> {
    await this.page.getByRole("treeitem", { name, exact: true }).dblclick();
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"] .view-line`).first().waitFor();
  }

  async run(command: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(`>${command}`, briefly);
      await this.page.locator(".quick-input-list .monaco-list-row.focused", { hasText: command }).waitFor(briefly);
    });
    await this.page.keyboard.press("Enter");
  }

  /** Adds a setting at the start of a settings file that exists, and saves it. */
  async set(scope: "Remote" | "Workspace", key: string, value: unknown): Promise<void> {
    await this.run(`Preferences: Open ${scope} Settings (JSON)`);
    await this.page.locator('.monaco-editor.focused[data-uri$="/settings.json"]').waitFor();
    await this.page.keyboard.press("Control+Home");
    await this.page.keyboard.press("ArrowRight");
    await this.page.keyboard.insertText(`"${key}": ${JSON.stringify(value)},`);
    await this.page.keyboard.press("Control+s");
  }

  squiggle(severity: "warning" | "error" = "warning"): Locator {
    return this.page.locator(`.editor-instance .squiggly-${severity}`).first();
  }

  notification(text: RegExp): Locator {
    return this.page.locator(".notifications-toasts .notification-list-item", { hasText: text });
  }

  /** Waits for a status bar item with exactly this text. */
  async status(text: string): Promise<void> {
    await this.page.locator(".statusbar-item").getByText(text, { exact: true }).waitFor();
  }

  /** Points at the finding until a hover has the text, and returns the hover. */
  hover(text: string): Promise<Locator> {
    return eventually(async () => {
      const hover = this.page.locator(".monaco-hover:visible", { hasText: text });
      await this.page.mouse.move(0, 0);
      await this.squiggle().hover({ force: true, ...briefly });
      await hover.waitFor(briefly);
      return hover;
    });
  }

  /** Opens the finding's quick fixes, and returns their titles. Enter then applies the first. */
  quickFixes(severity?: "error"): Promise<string[]> {
    return eventually(async () => {
      const titles = this.page.locator(".action-widget .monaco-list-row.action .title");
      await this.page.keyboard.press("Escape");
      await this.squiggle(severity).click({ force: true, ...briefly });
      await this.page.keyboard.press("Control+.");
      await titles.first().waitFor(briefly);
      return titles.allInnerTexts();
    });
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: join(required("SCREENSHOTS"), `${name}.png`), animations: "disabled" });
  }
}
