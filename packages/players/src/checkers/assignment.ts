import { range, sum } from '@sixfold/engine';

/**
 * The least total cost of giving each task a worker of its own, by the Hungarian method.
 * `costs[task][worker]`; there are at least as many workers as tasks.
 */
export function cheapestAssignment(costs: readonly (readonly number[])[]): number {
  const workers = range(costs[0]?.length ?? 0);
  const taskPrices = costs.map(() => 0);
  const workerPrices = workers.map(() => 0);
  const taskOf = workers.map(() => -1);

  /** Dijkstra's search for the cheapest chain of swaps that frees a worker for one more task. */
  function assign(newTask: number): void {
    const distances = workers.map(() => Infinity);
    const cameFrom = workers.map(() => -1);
    const settled = workers.map(() => false);
    let [task, worker, distance] = [newTask, -1, 0];

    while (task >= 0) {
      let nearest = -1;
      for (const other of workers) {
        if (settled[other]) continue;
        const through = distance + costs[task]![other]! - taskPrices[task]! - workerPrices[other]!;
        if (through < distances[other]!) {
          distances[other] = through;
          cameFrom[other] = worker;
        }
        if (nearest < 0 || distances[other]! < distances[nearest]!) nearest = other;
      }
      settled[nearest] = true;
      [task, worker, distance] = [taskOf[nearest]!, nearest, distances[nearest]!];
    }

    taskPrices[newTask] = distance;
    for (const other of workers) {
      if (!settled[other] || other === worker) continue;
      taskPrices[taskOf[other]!]! += distance - distances[other]!;
      workerPrices[other]! -= distance - distances[other]!;
    }
    for (; worker >= 0; worker = cameFrom[worker]!) {
      taskOf[worker] = taskOf[cameFrom[worker]!] ?? newTask;
    }
  }

  range(costs.length).forEach(assign);
  return sum(taskOf.map((task, worker) => costs[task]?.[worker] ?? 0));
}
