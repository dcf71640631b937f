import { asMap, type Document, entriesOf, isMap, keysOf, shown, without, withValues } from "../document.ts";
import { LIMITS } from "../limits.ts";
import { merge, mergeMaps } from "../merge.ts";
import type { Fault } from "../rule-set.ts";
import { hint, keyIn, lookUp } from "../spelling.ts";

/** Starts each of a section's entries that says `like` from the entry that it names, house rules and all. */
function withLikes(section: string, base: Document, changes: Document, merged: Document, faults: Fault[]): unknown {
  const done = new Map<string, unknown>();

  function entry(name: string, waiting: readonly string[]): unknown {
    const own = asMap(lookUp(changes, name));
    const likeKey = keyIn(own, "like");
    if (likeKey === undefined) return merged[name];
    if (done.has(name)) return done.get(name);
    const like = keyIn(merged, String(own[likeKey]));
    const circular = like !== undefined && (like === name ? !Object.hasOwn(base, name) : waiting.includes(like));
    let start: unknown;
    if (waiting.length > LIMITS.extends) {
      faults.push({ keys: [section, name, likeKey], message: `like may go at most ${LIMITS.extends} entries deep` });
    } else if (like === undefined || circular) {
      const others = keysOf(merged).filter((other) => other !== name);
      const message = circular
        ? `${[...waiting, name, like].join(" is like ")}; start one of them from something else`
        : `${shown(own[likeKey])} is not among the ${section}; ${hint(String(own[likeKey]), others)}`;
      faults.push({ keys: [section, name, likeKey], message });
    } else start = like === name ? base[name] : entry(like, [...waiting, name]);
    done.set(name, merge(start, without(own, likeKey), ["rules", section, name]));
    return done.get(name);
  }

  return withValues(merged, (_, name) => entry(name, []));
}

function withoutStrayNulls(value: unknown, base: unknown, keys: string[], faults: Fault[]): unknown {
  if (value === base) return value;
  if (value !== null)
    return withValues(value, (part, key) => withoutStrayNulls(part, asMap(base)[key], [...keys, key], faults));
  faults.push({ keys, message: "null deletes, but the rulebook has nothing here; check the spelling" });
  return undefined;
}

/** A rulebook's figures with changes laid over them. What is not changed stays the same object. */
export function overlay(base: Document, changes: Document, faults: Fault[]): Document {
  const merged = withValues(mergeMaps(base, changes, ["rules"]), (section, name) => {
    const changed = lookUp(changes, name);
    const likes = isMap(changed) && entriesOf(changed).some(([, entry]) => lookUp(entry, "like") !== undefined);
    return likes ? withLikes(name, asMap(base[name]), changed, asMap(section), faults) : section;
  });
  return asMap(withoutStrayNulls(merged, base, [], faults));
}
