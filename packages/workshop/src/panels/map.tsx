import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CARDS } from "../draft/files.ts";
import { type MapNode, mapOf, waysTo } from "../draft/map.ts";
import { originsOf } from "../forms/notes.tsx";
import { nounOf } from "../schema/words.ts";
import { type Bench, useBench } from "../shell/bench.ts";
import { Section } from "./section.tsx";

/** In pixels. The columns close up to fit the window, as far as `LEAST_ACROSS`. */
const [HEIGHT, DOWN, LEAST_ACROSS, MOST_ACROSS] = [34, 42, 160, 290];
/** How much of a column its nodes take. */
const FILL = 0.76;
const FIELDS = { card: "cardTemplates", pool: "boonPools", mark: "marks" } as const;

export function showNode({ reveal, open }: Bench, { kind, name, depth, isRules }: MapNode): void {
  if (kind === "start") open(isRules ? "rules" : "decks");
  else reveal(CARDS, kind === "card" && depth === undefined ? originsOf(name) : [FIELDS[kind], name]);
}

/** A column for each depth. Each node lies level with what first leads to it, or under the one before. */
function layOut(nodes: readonly MapNode[], across: number): Map<MapNode, { x: number; y: number }> {
  const places = new Map<MapNode, { x: number; y: number }>();
  const feet: number[] = [];
  for (const node of nodes) {
    const { depth = 0, from, to } = node;
    const level = [...from].flatMap((each) => (each.depth === depth - 1 ? (places.get(each)?.y ?? []) : []));
    const y = Math.max(feet[depth] ?? 0, level.length > 0 ? Math.min(...level) : 0);
    const fresh = [...to].filter(
      (next) => next.depth === depth + 1 && [...next.from].every((each) => !places.has(each)),
    );
    feet[depth] = y + DOWN * (depth === 0 ? Math.max(1, fresh.length) : 1);
    places.set(node, { x: depth * across, y });
  }
  return places;
}

function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(Number.POSITIVE_INFINITY);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

export function MapPanel(): JSX.Element {
  const bench = useBench();
  const world = bench.draft.sketch;
  const nodes = useMemo(() => mapOf(world), [world]);
  const [frame, room] = useWidth();
  const columns = 1 + Math.max(0, ...nodes.map(({ depth = 0 }) => depth));
  const across = Math.min(MOST_ACROSS, Math.max(LEAST_ACROSS, Math.floor(room / columns)));
  const [wide, curve] = [across * FILL, (across * (1 - FILL)) / 2];
  const places = useMemo(
    () =>
      layOut(
        nodes.filter(({ depth }) => depth !== undefined),
        across,
      ),
    [nodes, across],
  );
  const [pointed, point] = useState<MapNode | null>(null);
  // A finger cannot point, so its first tap does that.
  const [tapped, tap] = useState<MapNode | null>(null);
  const isTouch = matchMedia("(hover: none)").matches;
  const chosen = isTouch ? tapped : pointed;
  const lit = chosen && waysTo(chosen);
  const hint = [
    isTouch
      ? "Tap anything to see every way to it, and tap it again to edit it."
      : "Point at anything to see every way to it, and press it to edit it.",
    columns * across > room && "It scrolls sideways.",
    nodes.every(({ depth }) => depth !== undefined) && "Everything here can appear.",
  ];
  const lost = nodes.filter(({ depth }) => depth === undefined);
  const [width, height] = (["x", "y"] as const).map((axis) =>
    Math.max(0, ...[...places.values()].map((at) => at[axis])),
  ) as [number, number];
  const button = (node: MapNode): JSX.Element => {
    const at = places.get(node);
    const kind = node.kind === "card" ? world.templates[node.name]?.kind : node.kind;
    const from = [...node.from].map(({ name }) => name).join(", ");
    return (
      <button
        key={node.kind + node.name}
        type="button"
        class={`ws-node ws-node-${kind} ${lit && !lit.has(node) && at ? "ws-dim" : ""}`}
        style={at && { left: `${at.x}px`, top: `${at.y}px`, width: `${wide}px`, height: `${HEIGHT}px` }}
        title={from ? `${node.name}, from ${from}` : node.name}
        {...{
          onPointerEnter: () => point(node),
          onFocus: () => point(node),
          onPointerLeave: () => point(null),
          onBlur: () => point(null),
        }}
        onClick={() => (isTouch && at && tapped !== node ? tap(node) : showNode(bench, node))}
      >
        {node.kind === "pool" || node.kind === "mark" ? `${node.name} (${nounOf(node.kind)})` : node.name}
      </button>
    );
  };
  const edges = [...places].flatMap(([node, a]) =>
    [...node.to].map((next) => {
      const b = places.get(next) ?? a;
      const [x1, y1, y2] = [a.x + wide, a.y + HEIGHT / 2, b.y + HEIGHT / 2];
      // One that leads no further out comes round to the near side of its node.
      const [x2, bend] = b.x > a.x ? [b.x, -curve] : [b.x + wide, curve];
      const state = !lit ? "" : lit.has(next) ? "ws-lit" : "ws-dim";
      const d = `M${x1} ${y1}C${x1 + curve} ${y1} ${x2 + bend} ${y2} ${x2} ${y2}m${bend / 7} -4L${x2} ${y2}l${bend / 7} 4`;
      return <path key={`${a.x} ${a.y} ${b.x} ${b.y}`} class={state} d={d} />;
    }),
  );
  return (
    <div class="ws-pane">
      {lost.length > 0 && (
        <Section
          title="Can never appear"
          hint="Nothing in a run leads to these. Put each in an act, a pool or the starter deck, or have a card give it."
        >
          <div class="ws-lost">{lost.map(button)}</div>
        </Section>
      )}
      <Section title="What leads to what" hint={hint.filter(Boolean).join(" ")}>
        <div ref={frame} class="ws-map-frame repeats">
          <div class="ws-map" style={{ width: `${width + across}px`, height: `${height + DOWN}px` }}>
            <svg aria-hidden="true">{edges}</svg>
            {[...places.keys()].map(button)}
          </div>
        </div>
      </Section>
    </div>
  );
}
