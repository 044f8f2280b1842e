/** Runs jobs in a built worker as the page does, and times each from first request to answer, and its longest slice. */
export function runInWorker(page, name, jobs, module = "worker_simd") {
  return page.evaluate(
    async ([name, jobs, module]) => {
      const worker = new Worker(new URL("start-worker.js", document.getElementById("start").src), { name: module });
      const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      await reply();
      const done = [];
      for (const job of jobs) {
        const start = performance.now();
        let [answer, longest] = [null, 0];
        do {
          const asked = performance.now();
          worker.postMessage([1, name, JSON.stringify(job)]);
          answer = JSON.parse((await reply())[1]).Ok;
          longest = Math.max(longest, performance.now() - asked);
        } while (answer.Going);
        done.push({ answer, ms: performance.now() - start, longest });
      }
      worker.terminate();
      return done;
    },
    [name, jobs, module],
  );
}

export async function generateInWorker(page, order, seeds, module) {
  const made = await runInWorker(page, "Generate", seeds.map((seed) => [order, seed]), module);
  return made.map(({ answer, ms }) => ({ givens: answer.Done[0], ms }));
}
