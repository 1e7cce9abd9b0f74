import { box, type Material, paint, rgb, type Scene, type Vec } from "../recipe";

/** A material seen square on and evenly lit, 2 tall: card stock. */
export function flatSheet(material: Material, palette: readonly Vec[]): Scene {
  return {
    palette,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(0xffffff, 1), reach: 0.1 },
    fog: { depth: 100, color: () => palette[1] },
    lights: [],
    parts: paint(material, box([0, 0, 0.5], [4, 4, 1])),
  };
}
