import { describe, expect, test } from "vitest";
import { cogOf, duel, load, refusal } from "./files.ts";

describe("extends", () => {
  const files = {
    "sub/base.yaml": duel(
      "{ archers: 5, crew: veteran }",
      "engagement: { range: 900 }\ntactics: { a: [{ do: ram }, { do: hold }] }",
    ),
  };
  const child = (text) => load(`extends: sub/base.yaml\n${text}`, { files }).setup();

  test("maps merge, lists are replaced and null deletes", () => {
    const setup = child(
      "fleets: { traders: { ships: { cog: { crew: null, count: 2 } } } }\ntactics: { a: [{ do: flee }] }",
    );
    expect(cogOf(setup)).toMatchObject({ archers: 5, count: 2 });
    expect(cogOf(setup).crew).toBeUndefined();
    expect(setup.tactics.a).toEqual([{ do: "flee" }]);
  });

  test("a voyage takes the place of an engagement", () => {
    expect(child("voyage: { days: 3 }").engagement).toBeUndefined();
  });

  test("a fault points into the file that wrote it", () => {
    const faulty = { "base.yaml": duel("{ archers: 6 }") };
    expect(refusal(() => load("extends: base.yaml\nfleets: { traders: { tactic: flee } }", { files: faulty }))).toMatch(
      /^base.yaml:7:14/,
    );
    expect(refusal(() => child("fleets: { traders: { ships: { cog: { archers: 6 } } } }"))).toMatch(/^main.yaml:2:38/);
  });

  test("a circle, a long chain and a missing file are refused", () => {
    expect(refusal(() => load("extends: a.yaml", { files: { "a.yaml": "extends: main.yaml" } }))).toMatch(
      /main.yaml -> a.yaml -> main.yaml/,
    );
    const chain = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`${at}.yaml`, `extends: ${at + 1}.yaml`]));
    expect(refusal(() => load("extends: 0.yaml", { files: chain }))).toMatch(/at most 20 files deep/);
    expect(refusal(() => load("extends: gone.yaml"))).toMatch(
      /^main.yaml:1:1: extends: cannot read gone.yaml: no such file/,
    );
  });
});

describe("a file that is neither a scenario nor a rulebook", () => {
  const files = {
    "notes.txt": "fleets: hush",
    "text.yaml": "hush hush",
    "keys.yaml": "hush: hush\nother: { hush: 1 }",
    "site.yaml": "title: hush\nparams: { key: hush }",
    "lint.yaml": "extends: hush\nrules: { hush: off }",
    "mixed.yaml": "fleets: hush\nhush: 1\nhushed: 2",
    "broken.yaml": 'a: "\\qhush" hush\nb: !hush *hush\n|hush',
    "twice.yaml": "hush: 1\nhush: *hush",
    "data.json": '{ "token": "hush" }',
  };

  test.each(Object.keys(files))("nothing of %s is quoted", (name) => {
    for (const key of ["extends", "rulebook"]) {
      const message = refusal(() => load(`${key}: ${name}\n${duel().replace("rulebook: seafaring", "")}`, { files }));
      expect(message).toContain(name);
      expect(message).not.toContain("hush");
    }
  });
});
