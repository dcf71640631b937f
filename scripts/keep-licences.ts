import type { Plugin } from "rolldown";
import { type LicenseInfo, licensePlugin } from "rolldown-license-plugin";

/** Writes the licences of a bundle's libraries to `fileName`. Libraries with the same text share one copy of it. */
export function keepLicences(fileName: string): Plugin {
  return licensePlugin({
    done: (libraries, context) => void context.emitFile({ type: "asset", fileName, source: notices(libraries) }),
  });
}

function notices(libraries: readonly LicenseInfo[]): string {
  const holders = new Map<string, string[]>();
  for (const { name, version, license, licenseText } of libraries) {
    const text = licenseText.trim() || `Licence: ${license}`;
    holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
  }
  return [...holders].map(([text, names]) => `Includes ${names.join(", ")}.\n\n${text}\n`).join("\n\n");
}
