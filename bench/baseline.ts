import { split } from "shlex";
import { lasting, type Timed, timed } from "./command.ts";

export function playBaseline(command: string, file: string, trials: number): Promise<Timed> {
  const [program, ...args] = split(command).map((word) =>
    word.replace("{scenario}", file).replace("{trials}", `${trials}`),
  );
  return timed(program, args);
}

/** The `trialsPerSecond` that it prints, which spares it its start-up, or else by the clock. Null if it can't play the file. */
export async function baselineRate(command: string, file: string, seconds: number): Promise<number | null> {
  const go = await lasting(seconds, (trials) => playBaseline(command, file, trials)).catch(() => null);
  if (go === null) return null;
  const [, printed] = /"trialsPerSecond":\s*([\d.]+)/.exec(go.stdout) ?? [];
  return printed ? Number(printed) : go.trials / go.seconds;
}
