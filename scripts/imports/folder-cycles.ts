export interface Import {
  /** Both are paths from the project's root, with forward slashes. */
  readonly from: string;
  readonly to: string;
}

/** Each part round the circle, with its imports of the next. */
export type Cycle = readonly {
  readonly part: string;
  readonly imports: readonly Import[];
}[];

type Graph = Map<string, Map<string, Import[]>>;

/** A folder's index speaks for all of it, so it stands apart from the other loose files. */
function placeOf(path: string): string[] {
  const names = path.split("/");
  return [...names.slice(0, -1), /(^|\/)index\.\w+$/.test(path) ? "index" : "*"];
}

/**
 * The parts between which an import runs, in the deepest folder that holds both of its ends. Each
 * subfolder is a part, and the loose files together are one more, written `folder/*`.
 */
function partsOf({ from, to }: Import): [string, string] {
  const [source, target] = [from, to].map(placeOf);
  const fork = source.findIndex((name, depth) => name !== target[depth]);
  const partIn = (place: string[]): string => place.slice(0, fork + 1).join("/");
  return [partIn(source), partIn(target)];
}

function graphOf(imports: readonly Import[]): Graph {
  const graph: Graph = new Map();
  for (const entry of imports) {
    const [source, target] = partsOf(entry);
    if (source === target) continue;
    const targets = graph.get(source) ?? new Map<string, Import[]>();
    graph.set(source, targets.set(target, [...(targets.get(target) ?? []), entry]));
  }
  return graph;
}

function shortestCycle(graph: Graph, start: string): Cycle | null {
  // A Map's iterator also visits what is added on the way, so this is a breadth-first search.
  const routes = new Map<string, Cycle>([[start, []]]);
  for (const [part, route] of routes) {
    for (const [target, imports] of graph.get(part) ?? []) {
      const longer = [...route, { part, imports }];
      if (target === start) return longer;
      if (!routes.has(target)) routes.set(target, longer);
    }
  }
  return null;
}

/** The circles in which the parts of any folder import each other. Every part in one is named. */
export function folderCycles(imports: readonly Import[]): Cycle[] {
  const graph = graphOf(imports);
  const cycles = new Map<string, Cycle>();
  for (const start of graph.keys()) {
    const cycle = shortestCycle(graph, start);
    if (cycle) cycles.set(String(cycle.map(({ part }) => part).sort()), cycle);
  }
  return [...cycles.values()];
}
