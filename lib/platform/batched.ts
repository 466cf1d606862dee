import { setImmediate } from "node:timers/promises";

interface Call<Input, Output> {
  readonly input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

interface Queue<Input, Output> {
  readonly waiting: Call<Input, Output>[];
  running: number;
}

/**
 * Turns work on a list into work on one item. Calls with the same key go to `run` together if they come in one turn of
 * the event loop, or while `atOnce` batches are already under way. So a call that comes alone waits for nothing, and
 * the busier the server, the less each call costs. `run` gives an output for each input, in order.
 */
export function batched<Input, Output>(
  atOnce: number,
  run: (inputs: readonly Input[], key: string) => Promise<readonly Output[]>,
): (input: Input, key?: string) => Promise<Output> {
  const queues = new Map<string, Queue<Input, Output>>();

  async function drain(queue: Queue<Input, Output>, key: string): Promise<void> {
    queue.running++;
    await setImmediate();
    while (queue.waiting.length > 0) {
      const calls = queue.waiting.splice(0);
      const inputs = calls.map(({ input }) => input);
      try {
        const outputs = await run(inputs, key);
        for (const [at, { resolve }] of calls.entries()) resolve(outputs[at] as Output);
      } catch (error) {
        for (const { reject } of calls) reject(error);
      }
    }
    if (--queue.running === 0) queues.delete(key);
  }

  return (input, key = "") =>
    new Promise((resolve, reject) => {
      const queue = queues.get(key) ?? { waiting: [], running: 0 };
      queues.set(key, queue);
      queue.waiting.push({ input, resolve, reject });
      if (queue.running < atOnce) void drain(queue, key);
    });
}
