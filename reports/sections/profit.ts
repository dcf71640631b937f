import type { Results } from "../../sim/results/format.ts";
import { type CellView, measureOf } from "../cells.ts";
import { histograms } from "../charts/histogram.ts";
import { INTERVAL } from "../charts/parts.ts";
import { closeUp } from "../close-up.ts";
import { type Section, text } from "../section.ts";
import { reading, roughly } from "../words/numbers.ts";

/** Profit alone can be healthy while its owner is ruined. */
function wrecks(view: CellView, fleet?: string): string[] {
  const lost = view.whole("cost-lost", fleet);
  return lost?.mean
    ? [`Profit counts only cargo and fares. Lost ships cost a further ${roughly(lost)} gp a voyage, on average.`]
    : [];
}

function describe(view: CellView): Section | undefined {
  const metric = view.metrics.find(({ family }) => family === "profit");
  if (!metric) return undefined;
  const { mean, low, high, median, p5 } = metric;
  const gain = (amount: number): string => `${amount < 0 ? "loses" : "makes"} ${roughly(Math.abs(amount))} gp`;
  const size = roughly({ mean: Math.abs(mean), low, high });
  const average = `On average a voyage ${mean < 0 ? "loses" : "makes"} ${size} gp`;
  const risk =
    median === undefined || p5 === undefined || p5 === median
      ? ""
      : `; a typical one ${gain(median)}, and one in twenty ${gain(p5)} or ${p5 < 0 ? "more" : "less"}`;
  const { text: exactly, interval } = reading(metric, metric);
  return {
    id: "profit",
    title: "What it earns",
    findings: [`${average}${risk}.`, ...wrecks(view, metric.fleet)],
    blocks: [
      ...text(`The mean profit is ${exactly} gp (${INTERVAL} ${interval}).`),
      ...histograms({ title: "How profit varies", note: "Shares of all voyages. " }, [
        { title: "Profit", colour: view.colour(metric.fleet), metric },
      ]),
    ],
  };
}

export function profit(results: Results): Section | undefined {
  const section = closeUp(describe)(results);
  const headlined = results.cells.length > 1 && measureOf(results, results.metric).family === "profit";
  return section && headlined
    ? { ...section, findings: ["Profit counts only cargo and fares, and leaves out wages and the cost of lost ships."] }
    : section;
}
