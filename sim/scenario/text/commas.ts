import { isPair, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from "yaml";

type Refuse = (offset: number, message: string) => void;

function plainScalar(node: unknown): Scalar.Parsed | undefined {
  return isScalar(node) && node.type === "PLAIN" ? (node as Scalar.Parsed) : undefined;
}

/** The two halves, if the comma before this item could be a thousands separator. */
function halves(items: readonly unknown[], at: number, inList: boolean): [Scalar.Parsed, Scalar.Parsed] | undefined {
  const [before, item] = [items[at - 1], items[at]];
  const left = plainScalar(isPair(before) ? (before.value ?? before.key) : before);
  const right = plainScalar(isPair(item) ? item.value === null && item.key : inList && item);
  const touching = left && right && right.range[0] === left.range[1] + 1;
  return touching && /(?<![\d.])\d{1,3}$/.test(left.source) && /^\d{3}(?!\d)/.test(right.source)
    ? [left, right]
    : undefined;
}

/** Inside brackets YAML splits `1,500` at its comma. Joins such numbers up again, and refuses any that are in doubt. */
export function joinThousands(collection: YAMLMap.Parsed | YAMLSeq.Parsed, refuse: Refuse): void {
  const items: unknown[] = collection.items;
  const inList = isSeq(collection);
  const splits = items.map((_, at) => halves(items, at, inList));
  const found = splits.filter((split) => split !== undefined);
  if (found.length === 0) return;
  if (inList) {
    const zeroLed = found.some(([, right]) => right.source.startsWith("0"));
    const spaced = (items as ParsedNode[]).some(
      (item, at, all) => at > 0 && item.range?.[0] > all[at - 1].range?.[1] + 1,
    );
    const [[left, right]] = found;
    if (!spaced && !zeroLed && (items.length > 2 || left.source.length > 2)) return;
    if (!zeroLed || !(spaced || items.length === 2)) {
      const [one, two] = [left.source + right.source, `${left.source}, ${right.source}`];
      refuse(left.range[0], `${left.source},${right.source} could be one number or two; write ${one} or ${two}`);
    }
  }
  for (let at = items.length - 1; at > 0; at--) {
    const [left, right] = splits[at] ?? [];
    if (!left || !right) continue;
    left.value = left.source = `${left.source},${right.source}`;
    items.splice(at, 1);
  }
}
