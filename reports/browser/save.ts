import embed from "vega-embed";
import type { TopLevelSpec } from "vega-lite";
import { paint, palette } from "../palette.ts";
import type { Series } from "../section.ts";
import { chartConfig, type Drawable } from "./draw.ts";

const WIDTH = 680;
const KEY_STEP = 18;

/** In the page the key is HTML, which wraps. A saved chart carries its own. */
function keySpec(key: readonly Series[]): object {
  const colours = palette("light");
  return {
    data: { values: key.map(({ label, colour }, row) => ({ label, shade: colours[colour], row })) },
    width: WIDTH,
    height: key.length * KEY_STEP,
    encoding: { y: { field: "row", type: "ordinal", axis: null } },
    layer: [
      { mark: { type: "square", x: 5, size: 100, opacity: 1 }, encoding: { color: { field: "shade", scale: null } } },
      { mark: { type: "text", x: 16, align: "left", color: paint("ink") }, encoding: { text: { field: "label" } } },
    ],
  };
}

async function imageUrl({ title, note, key, panels }: Drawable, type: string): Promise<string> {
  const spec = {
    title: { text: title, subtitle: note?.match(/\S.{0,110}(?=\s|$)/g) ?? "", fontSize: 16, offset: 16 },
    background: palette("light").paper,
    padding: 20,
    vconcat: [
      ...(key.length > 0 ? [keySpec(key)] : []),
      ...panels.map(({ title, spec }) => ({ ...spec, title, width: WIDTH })),
    ],
    resolve: { scale: { color: "independent", fill: "independent", stroke: "independent" } },
  };
  const { view, finalize } = await embed(document.createElement("div"), spec as TopLevelSpec, {
    mode: "vega-lite",
    config: chartConfig("light"),
    actions: false,
    defaultStyle: false,
  });
  const url = await view.toImageURL(type, type === "png" ? 2 : 1);
  finalize();
  return url;
}

/** Downloads a figure as `svg`, `png` or `csv`. */
export async function save(figure: Drawable, type: string): Promise<void> {
  const link = document.createElement("a");
  link.href =
    type === "csv" ? URL.createObjectURL(new Blob([figure.csv], { type: "text/csv" })) : await imageUrl(figure, type);
  link.download = `${
    figure.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "chart"
  }.${type}`;
  link.click();
}
