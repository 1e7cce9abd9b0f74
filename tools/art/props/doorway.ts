import { ball, box, carve, type Material, matte, type Parts, paint, rgb } from "../engine";

/** Jambs and a lintel around an opening that stands on the origin. */
export const doorFrame = (material: Material, width: number, height: number, thickness: number): Parts =>
  paint(
    material,
    ...[-1, 1].map((side) =>
      box([(side * (width + thickness)) / 2, height / 2, 0], [thickness, height, thickness * 2]),
    ),
    box([0, height + thickness / 2, 0], [width + thickness * 2, thickness, thickness * 2]),
  );

/** A wall 0.3 m thick, in the XY plane, with an opening that stands on the origin. */
export const piercedWall = (material: Material, width: number, height: number): Parts =>
  paint(
    material,
    ...[-1, 1].map((side) => box([side * (width / 2 + 5), 3, 0.15], [10, 6, 0.3])),
    box([0, height + 2, 0.15], [width, 4, 0.3]),
  );

/** A four-panel door, 1 m by 2.1 m, hinged at the origin and reaching toward +X. */
export function doorLeaf(material: Material): Parts {
  const panels = [0.29, 0.71].flatMap((x) =>
    [-0.04, 0.04].flatMap((z) => [box([x, 1.5, z], [0.28, 0.85, 0.05]), box([x, 0.52, z], [0.28, 0.65, 0.05])]),
  );
  return [
    paint(
      material,
      panels.reduce((leaf, panel) => carve(leaf, panel, 0.01), box([0.5, 1.05, 0], [1, 2.1, 0.08])),
    ),
    paint(matte(rgb(0xe0b050), 0.5), ...[-0.09, 0.09].map((z) => ball([0.91, 0.98, z], 0.05))),
  ];
}
