// Doppio puts off thousands of small tasks as it loads classes, each by a message to itself. In
// WebKit every message goes through another process, so here one message serves for many tasks.

/** In milliseconds. Timers and the page's messages wait for a batch to end. */
const LONGEST_BATCH = 20;

/** Takes over the worker's `setImmediate`. Gives a function that ends the batch after its task. */
export function batchTasks(): () => void {
  const later = setImmediate;
  const tasks: (() => void)[] = [];
  let isPlanned = false;
  let deadline = 0;

  function plan(): void {
    if (isPlanned || tasks.length === 0) return;
    isPlanned = true;
    later(work);
  }

  function work(): void {
    deadline = performance.now() + LONGEST_BATCH;
    try {
      while (tasks.length > 0 && performance.now() < deadline) tasks.shift()?.();
    } finally {
      isPlanned = false;
      plan();
    }
  }

  Object.assign(globalThis, {
    setImmediate(task: () => void) {
      tasks.push(task);
      plan();
    },
  });
  return () => {
    deadline = 0;
  };
}
