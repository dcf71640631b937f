import { fromCSV } from "arquero";
import { expect, test } from "vitest";
import { renderFiles, renderIndex, terminalFindings } from "../../reports/index.ts";
import { resultsOf } from "../support/studies.ts";
import { ARCHERS, AWKWARD, DUEL, KINDS } from "./kinds.ts";

const findingsOf = async (scenario) => terminalFindings(await resultsOf(scenario));

test.each(Object.keys(KINDS))("the %s report has no holes, and is under 2 MB", async (kind) => {
  const results = await resultsOf(KINDS[kind]);
  const files = await renderFiles(results);
  const page = files["report.html"].replace(/<script type="module">.*/s, "");
  for (const text of [page, files["summary.md"], files["results.csv"], terminalFindings(results)]) {
    expect(text).not.toMatch(/undefined|NaN|Infinity|\[object/);
  }
  expect(Buffer.byteLength(files["report.html"])).toBeLessThan(2_000_000);
});

test("the answer comes first, and gives the measured rate", async () => {
  const results = await resultsOf({ ...DUEL, trials: 1000 });
  const percent = Math.round(results.cells[0].metrics["burners.win"].mean * 100);
  expect(terminalFindings(results).split("\n")[3]).toBe(`Burners win ${percent}% of fights.`);
});

test("an even fight is not called for either side", async () => {
  const fleets = { red: DUEL.fleets.bowmen, blue: DUEL.fleets.bowmen };
  expect(await findingsOf({ ...DUEL, fleets })).toContain("The fight is too close to call.");
});

test("a house rule is shown against the rulebook's value", async () => {
  const findings = await findingsOf({
    ...DUEL,
    rules: { ships: { caravel: { price: 1 } } },
    rulings: { morale: "none" },
  });
  expect(findings).toMatch(/rules\.ships\.caravel\.price +[\d,]+ \(\w+\) +1\n/);
  expect(findings).toMatch(/rulings\.morale +threshold \(default\) +none\n/);
});

test("a sweep names its trend and where it crosses 50%", async () => {
  const findings = await findingsOf(KINDS["sweep-of-a-number"]);
  expect(findings).toMatch(/Burners’ score rises from .* as burners’ caravel archers go from 2 to 18\./);
  expect(findings).toMatch(/It crosses 50% between 6 and 1[04] /);
});

test("a sweep of percentages is read as a sweep of numbers", async () => {
  const sweep = { "voyage.encounters.pirate.chance": ["100%", "0%", "50%"] };
  const findings = await findingsOf({ ...KINDS.voyage, trials: 2000, conditions: { waters: "coastal" }, sweep });
  expect(findings).toMatch(/arrival rate falls from .* as pirate chance goes from 0% to 100%\./);
});

test("a sweep names every choice that ties for the top, and not just the luckiest", async () => {
  const ships = { twin: { like: "caravel", hull: 55 }, open: { like: "caravel", "defence-class": "D" } };
  const sweep = { "fleets.burners.ships.caravel.type": ["open", "caravel", "twin"] };
  const findings = await findingsOf({ ...DUEL, rules: { ships }, sweep });
  expect(findings).toContain("highest with burners’ caravel type = caravel or twin.");
});

test("a sweep of something that touches nothing says so", async () => {
  const findings = await findingsOf({ ...DUEL, sweep: { "rules.ships.knarr.hull": [10, 20, 30] } });
  expect(findings).toContain("Knarr hull makes no detectable difference");
});

test("a sweep of two paths tells the one that matters from the one that doesn't", async () => {
  const findings = await findingsOf({ ...DUEL, sweep: { "rules.ships.knarr.hull": [10, 20], [ARCHERS]: [2, 18] } });
  expect(findings).toContain("There is no detectable effect from knarr hull.");
});

test("each variant gets a verdict", async () => {
  const findings = await findingsOf(KINDS.variants);
  expect(findings).toMatch(/The variant “few bowmen” raises burners’ score by \d+ points/);
  expect(findings).toMatch(/“idle” makes no detectable difference \(within [\d.]+ points\)/);
});

test("a failed gate leads, and names the check that failed", async () => {
  const [, , , verdict, check] = (await findingsOf(KINDS.gate)).split("\n");
  expect(verdict).toBe("The balance gate fails 1 of 2 checks.");
  expect(check).toMatch(/^Burners’ score is \d+%, but should be at most 20%\.$/);
});

test("a matrix names its strongest entry, and says when the entries' costs are far apart", async () => {
  const findings = await findingsOf(KINDS.matrix);
  expect(findings).toContain("Longship is the strongest of 3");
  expect(findings).toMatch(/differ in cost, from [\d,]+ gp \(cog\) to [\d,]+ gp \(longship\)/);
});

test("hostile encounters that were only counted are stated beside the arrival rate, in a study too", async () => {
  const [, , , arrival, caveat] = (await findingsOf(KINDS.voyage)).split("\n");
  expect(arrival).toMatch(/^\d+% of convoy’s ships arrive\.$/);
  expect(caveat).toMatch(/counted but not played: .*monster/);
  expect(caveat).not.toContain("pirate");
  expect(await findingsOf(KINDS["voyage-sweep"])).toMatch(/counted but not played: up to .*pirate/);
});

test("a partial run is marked in every file, even if it played nothing", async () => {
  const whole = await resultsOf(DUEL);
  for (const cells of [whole.cells, []]) {
    const results = { ...whole, cells, partial: true };
    const texts = [...Object.values(await renderFiles(results)), terminalFindings(results)];
    for (const text of texts) expect(text).toMatch(/Partial results|,partial\n/);
  }
});

test("results.csv has a row for each metric of each cell", async () => {
  const results = await resultsOf(KINDS["sweep-and-variants"]);
  const rows = fromCSV((await renderFiles(results))["results.csv"]).objects();
  const { metrics, settings } = results.cells[1];
  const { mean, low, high, difference } = metrics["burners.score"];
  expect(rows).toHaveLength(results.cells.length * Object.keys(metrics).length);
  expect(rows.find(({ cell, metric }) => cell === 1 && metric === "burners.score")).toMatchObject({
    ...{ variant: "few bowmen", trials: 200, mean, low, high, difference: difference.mean },
    ...settings,
  });
});

test("names stay text in the spreadsheet, the summary and the terminal", async () => {
  const results = await resultsOf(AWKWARD);
  const files = await renderFiles(results);
  expect(files["results.csv"]).toMatch(/^\uFEFFcell,.*,'=SUM\(1\),Þórr's 船,/s);
  expect(files["results.csv"]).not.toMatch(/,"?=/);
  expect(files["summary.md"]).toContain("# \\</script\\>\\<img src=x\\>");
  expect(terminalFindings({ ...results, title: "a\u001B[2Jb" })).toMatch(/^a \[2Jb\n/);
});

test("the index links to each report and gives its answer", async () => {
  const page = renderIndex([{ folder: "fire #1", results: await resultsOf(KINDS.gate) }]);
  expect(page).toContain('href="./fire%20%231/report.html"');
  expect(page).toContain("The balance gate fails");
});

test("a profit is never stated without the ships that it leaves out", async () => {
  expect(await findingsOf(KINDS.voyage)).toMatch(/Lost ships cost a further [\d,]+ gp a voyage/);
  const study = { ...KINDS.voyage, metric: "convoy.profit", sweep: { "voyage.miles": [100, 500] } };
  expect(await findingsOf(study)).toContain("leaves out wages and the cost of lost ships");
});

test("a long sweep of two paths is printed as rows and columns", async () => {
  const sweep = { "engagement.range": [100, 200], [ARCHERS]: { from: 2, to: 20, step: 2 } };
  const findings = await findingsOf({ ...DUEL, trials: 20, sweep });
  expect(findings).toMatch(/burners’ caravel archers +100 +200\n( +\d+( +[\d.]+%){2}\n){10}/);
});
