import { split } from "shlex";
import { type Timed, timed } from "./command.ts";

export function playBaseline(command: string, file: string, trials: number): Promise<Timed> {
  const [program, ...args] = split(command).map((word) =>
    word.replace("{scenario}", file).replace("{trials}", `${trials}`),
  );
  return timed(program, args);
}

/** Timed by the `trialsPerSecond` that it prints, which spares it its start-up, or else by the clock. */
export async function baselineAtWork(command: string, file: string, trials: number): Promise<Timed> {
  const go = await playBaseline(command, file, trials);
  const [, printed] = /"trialsPerSecond":\s*([\d.]+)/.exec(go.stdout) ?? [];
  return printed ? { ...go, seconds: trials / Number(printed) } : go;
}
