import { ANSWERS, type Answer, type Question, type Topic } from "./answers";

interface Waiting {
  hear(event: MessageEvent): void;
  /** Answers on this thread instead. */
  standIn(): void;
}

/** The worker answers in the order that it was asked. */
const waiting: Waiting[] = [];
/** Undefined until it is needed, and null once it has failed. */
let worker: Worker | null | undefined;

/** The coach thinks in a worker, so that play never waits. If that cannot load, a slow answer is better than none. */
export function askCoach<About extends Topic>(topic: About, question: Question<About>): Promise<Answer<About>> {
  return new Promise((resolve) => {
    const standIn = (): void => resolve(ANSWERS[topic](question));
    if (worker === undefined) worker = startWorker();
    if (worker === null) return standIn();
    waiting.push({ hear: ({ data }) => resolve(data), standIn });
    worker.postMessage({ topic, question });
  });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url));
  started.addEventListener("message", (event) => waiting.shift()?.hear(event));
  started.addEventListener("error", () => {
    started.terminate();
    worker = null;
    for (const { standIn } of waiting.splice(0)) standIn();
  });
  return started;
}
