import type { CellView } from "../cells.ts";
import { histograms } from "../charts/histogram.ts";
import { INTERVAL } from "../charts/parts.ts";
import { closeUp } from "../close-up.ts";
import { type Section, type SectionMaker, text } from "../section.ts";
import { reading, roughly } from "../words/numbers.ts";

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
    findings: [`${average}${risk}.`],
    blocks: [
      ...text(`The mean profit is ${exactly} gp (${INTERVAL} ${interval}).`),
      ...histograms({ title: "How profit varies", note: "Shares of all voyages. " }, [
        { title: "Profit", colour: view.colour(metric.fleet), metric },
      ]),
    ],
  };
}

export const profit: SectionMaker = closeUp(describe);
