import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../sim/scenario/input-error.ts";
import { parseYaml } from "../../sim/scenario/text/parse-yaml.ts";
import { cogOf, duel, load, refusal } from "./files.ts";

describe("files as people write them", () => {
  const clean = duel(
    "{ type: great-galley, armour: leather, stand-off: 1000, landlubbers: true }",
    "conditions: { waters: harbour }\nengagement: { range: 1500 }\nrules: { ships: { cog: { pursuit: 1d6+1, seaworthiness: 45 } } }",
  );

  test.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["a comment in another encoding", (text) => Buffer.from(`# café\n${text}`, "latin1")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["American spelling", (text) => text.replace("armour", "armor").replace("harbour", "harbor")],
    [
      "capitals and spaces",
      (text) =>
        text.replace("great-galley", "Great Galley").replace("stand-off", "Stand Off").replace("fleets", "Fleets"),
    ],
    ["thousands separators", (text) => text.replace("1000", "1,000").replace("1500", "1_500")],
    ["exponents and quotes", (text) => text.replace("1000", "1e3").replace("1500", '"1500"')],
    ["a percentage", (text) => text.replace("45", "45%")],
    ["spaced dice", (text) => text.replace("1d6+1", "1D6 + 1")],
    ["curly quotes", (text) => text.replace("leather", "“leather”")],
    ["a code fence", (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
    ["yes for true", (text) => text.replace("true", "Yes")],
    [
      "anchors and merges",
      (text) => `kit: &kit { armour: leather, stand-off: 5 }\n${text.replace("armour: leather", "<<: *kit")}`,
    ],
  ])("%s gives the clean result", (_, change) => {
    expect(load(change(clean)).setup()).toEqual(load(clean).setup());
  });

  test("a table can be pasted from a book", () => {
    const rules = "rules: { tables: { fire-size: { roll: d%, rows: { 01–95: 1d4, 96–99: 1d6, 00: 1d8 } } } }";
    expect(load(duel("{}", rules)).setup().book.tables["fire-size"].rows["00"]).toBe("1d8");
  });

  test.each([
    ["1/2", 0.5],
    ["1½", 1.5],
    ["1 000.5", 1000.5],
    [".5", 0.5],
  ])("%s is a number", (typed, tons) => {
    expect(cogOf(load(duel(`{ cargo: ${typed}, stats: { hold: 2000 } }`)).setup()).cargo).toBe(tons);
  });

  test.each([
    ["{ stand-off: 1.000 }", /two readings, so write 1000 or 1/],
    ["{ cargo: 1,5 }", /with a point, not a comma/],
    ["{ cargo: 50% }", /expected a number/],
    ["{ stand-off: 50 yards }", /with no unit/],
    ["{ stats: { seaworthiness: 00 } }", /write 0 or 100/],
    ["{ archers:5 }", /a space after the colon/],
    ["{ archers: 1, archers: 2 }", /^main.yaml:7:26: "archers" is given a second time/],
    ["{ armor: none, armour: chain }", /gives armour a second time/],
    ["\n\t\tarchers: 1", /a tab indents this line/],
    ["{ archers: 1", /bracket is not closed/],
    ["!!js/function 'x'", /tags \(!\) are not read/],
  ])("%s is refused with its cause", (cog, message) => {
    expect(refusal(() => load(duel(cog)))).toMatch(message);
  });

  test("a name in another encoding is refused, not garbled", () => {
    expect(refusal(() => load(Buffer.from(`title: café\n${duel()}`, "latin1")))).toMatch(/^main.yaml:1:8: .*UTF-8/);
  });

  test.each([
    ["[1,000, 2,500, 1,000,000]", ["1,000", "2,500", "1,000,000"]],
    ["[1,000]", ["1,000"]],
    ["[50,100,150]", [50, 100, 150]],
    ["[1,2,3]", [1, 2, 3]],
    ["{ from: 1,500, to: 2d6 x 1,000 }", { from: "1,500", to: "2d6 x 1,000" }],
  ])("the commas in %s are told apart", (text, value) => {
    expect(parseYaml(text)).toMatchObject({ value, faults: [] });
  });

  test.each(["[1,500]", "[1,500, 2,500]", "[500,1,000]"])("the commas in %s are in doubt", (text) => {
    expect(parseYaml(text).faults[0].message).toMatch(/one number or two/);
  });
});

describe("limits", () => {
  test("aliases may not explode or contain themselves", () => {
    const levels = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
    expect(refusal(() => load(`a0: &a0 x\n${levels.join("\n")}`))).toMatch(/aliases expand to more than 200,000/);
    expect(refusal(() => load("fleets: &a { b: *a }"))).toMatch(/has no anchor before it/);
  });

  test("a file may not be huge or endlessly deep", () => {
    expect(refusal(() => load(`#${"x".repeat(1_000_000)}`))).toMatch(/at most 1,000,000 bytes/);
    for (const depth of [50, 20_000])
      expect(refusal(() => load(`fleets: ${"[".repeat(depth)}${"]".repeat(depth)}`))).toMatch(/nests too deeply/);
  });

  test("control characters do not reach the terminal", () => {
    expect(refusal(() => load(duel('{ "\\e[2J": 1 }')))).not.toContain("\u001b");
  });
});

test("a file with any slip in it gives a scenario or a message", () => {
  const text = duel(
    "{ archers: { roll: 1d4 }, engines: { light-ballista: $n } }",
    'params: &p { n: 1 }\nrules: { ships: { b: { like: cog } }, tables: { ram: { rows: { 2-12: nothing } } } }\ntactics: { a: [{ when: { hull: "< 5" }, do: ram }] }',
  );
  const insert = fc.constantFrom("", ..."{}[]:,-?*&!|>'\"#%$\n\t0", ": ", "null", "*p", "<<: ", "\n  ", "- ");
  const slip = fc.tuple(fc.nat(text.length), fc.nat(8), insert);
  const property = fc.property(fc.array(slip, { minLength: 1, maxLength: 2 }), (slips) => {
    const spoilt = slips.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text);
    try {
      expect(load(spoilt).setup().fleets).toHaveLength(2);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/main.yaml:\d+:\d+: /);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
