import { inputError } from "./layer.ts";
import { parseYaml } from "./text/parse-yaml.ts";

/** Flags, as typed. */
export interface Flags {
  readonly set?: readonly string[];
  readonly seed?: string;
  readonly trials?: string;
  readonly precision?: string;
}

export interface FlagSetting {
  readonly flag: string;
  readonly path: string;
  readonly value: unknown;
}

/** Only a word, or something in brackets or quotes, is read as YAML, so that `> 3` and `Fire: a test` need no quotes. */
function readValue(flag: string, typed: string): unknown {
  const text = typed.trim();
  if (text === "") throw inputError([`${flag}: has no value; give one, or null to delete`]);
  if (!/^[[{"']|^[-+]?[\w.]+$|^~$/.test(text)) return text.normalize();
  const { value, faults } = parseYaml(text);
  if (faults.length > 0) throw inputError(faults.map(({ message }) => `${flag}: ${message}`));
  return value;
}

/** The overrides that flags stand for. `--trials` sets aside the file's `precision`, and the other way about. */
export function flagSettings({ set = [], seed, trials, precision }: Flags): FlagSetting[] {
  const settings = set.map((typed) => {
    const flag = `--set ${typed}`;
    const [, path, value] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
    if (!path) throw inputError([`${flag}: expected path=value, such as --set engagement.range=500`]);
    return { flag, path: path.trim(), value: readValue(flag, value) };
  });
  const given = Object.entries({ seed, trials, precision }).filter(([, typed]) => typed !== undefined);
  const named = given.map(([path, typed]) => {
    const flag = `--${path} ${typed}`;
    return { flag, path, value: readValue(flag, String(typed)) };
  });
  const stops = named.filter(({ path }) => path !== "seed");
  const setAside = stops.length === 1 ? [{ ...stops[0], path: trials ? "precision" : "trials", value: null }] : [];
  return [...setAside, ...settings, ...named];
}
