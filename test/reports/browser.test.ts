import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { workspace } from "../support/studies.ts";
import { executablePath, launch } from "./chromium.ts";
import { AWKWARD, AWKWARD_NAMES, DUEL, KINDS } from "./kinds.ts";

const PHONE = { width: 360, height: 640 };
const WHOLE_PAGE = { width: 360, height: 16_000 };

if (!executablePath) {
  process.stderr.write("Skipping the browser tests: put chromium on PATH, or set CHROMIUM to a browser's path.\n");
}

describe.skipIf(!executablePath)("in a browser", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  /** Runs a scenario and opens its report. The test fails on any console message, error or request. */
  async function open(scenario, options = {}) {
    const { seatrial, folder } = workspace({ "study.yaml": scenario });
    await seatrial("run", "study.yaml", "--workers", "1", "--quiet");
    const url = pathToFileURL(join(folder, "out/study/report.html")).href;
    const page = await browser.newPage(options);
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url() === url || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  function blankCharts(page) {
    return page.$$eval(".chart", (charts) =>
      charts
        .filter((chart) => {
          const marks = [...chart.querySelectorAll(".role-mark :is(path, line)")];
          return !marks.some((mark) => mark.getBBox().width > 0) || chart.innerHTML.includes("NaN");
        })
        .map((chart) => chart.ariaLabel),
    );
  }

  async function drawAll(page) {
    await page.$$eval("details.fold:has(figure)", (folds) => folds.map((fold) => fold.setAttribute("open", "")));
    await expect.poll(() => blankCharts(page), { timeout: 60_000 }).toEqual([]);
  }

  test.each(Object.keys(KINDS))("the %s report draws marks in every chart, and fits a phone", async (kind) => {
    const page = await open(KINDS[kind], { viewport: WHOLE_PAGE });
    // These folds hold the charts of a single run again, and the test of awkward names draws them.
    await page.$$eval("#close-up > .fold", (folds) => folds.map((fold) => fold.remove()));
    await drawAll(page);
    // A search against one opponent has only its builds and its outcomes to draw.
    expect(await page.locator(".chart").count()).toBeGreaterThan(KINDS[kind].search ? 1 : 2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(WHOLE_PAGE.width);
  });

  test("awkward names stay text in the page and its charts", async () => {
    const page = await open(AWKWARD, { viewport: WHOLE_PAGE });
    await drawAll(page);
    expect(await page.textContent("h1")).toBe(AWKWARD.title);
    expect(await page.locator("img").count()).toBe(0);
    const labels = await page.locator("#matrix figure >> nth=1").locator("text").allTextContents();
    expect(labels.map((label) => label.replace(" (dominated)", ""))).toEqual(expect.arrayContaining(AWKWARD_NAMES));
  });

  test("charts wait until they come into view, follow the theme, and are all drawn for print", async () => {
    const page = await open(DUEL, { viewport: PHONE });
    const bar = page.locator("#outcome .role-mark path").first();
    const light = await bar.getAttribute("fill");
    expect(await blankCharts(page)).not.toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => bar.getAttribute("fill"), { timeout: 60_000 }).not.toBe(light);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await blankCharts(page)).toEqual([]);
    expect(await bar.getAttribute("fill")).toBe(light);
  });

  test("a chart has a tooltip, and saves as SVG, PNG and CSV from the keyboard", async () => {
    const page = await open(DUEL);
    await page.hover("#outcome .role-mark path");
    expect(await page.textContent("#vg-tooltip-element")).toMatch(/^Burners win\n\d+% \(95% interval/);
    const saved = {};
    for (const type of ["svg", "png", "csv"]) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.press(`#outcome [data-save=${type}]`, "Enter"),
      ]);
      expect(download.suggestedFilename()).toBe(`outcomes-of-200-fights.${type}`);
      saved[type] = readFileSync(await download.path(), "latin1");
    }
    expect(saved.svg).toMatch(/^<svg.*Burners win/s);
    expect(saved.png).toMatch(/^.PNG/);
    expect(saved.csv).toMatch(/^Outcome,Share of fights,95% interval: low,95% interval: high\nBurners win,0\.\d+,/);
  });
});
