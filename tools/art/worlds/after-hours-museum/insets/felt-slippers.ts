import { ball, bone, carve, place } from "../../../recipe";
import { ebony, exhibit, gilt, laser } from "../props/gallery";

const slipper = [
  ebony.ball("0 0.05", "0.85 0.07 0.3"),
  bone.shape(carve(ball([-0.12, 0.12, 0], [0.78, 0.33, 0.31]), ball([0.45, 0.36, 0], [0.6, 0.27, 0.42]), 0.05)),
  gilt.blob([["-0.42 0.48, -0.4 0.5", 0.12]], 0.06),
];

/** Two slippers with gilt pompoms tiptoe under a beam. */
export default exhibit({
  props: [place({ at: [-0.35, 0, -0.4] }, slipper), place({ at: [0.5, 0.45, 0.4], roll: 35 }, slipper)],
  view: { tilt: 16, zoom: 1.15 },
  extras: laser.rod("-4 1.2, 4 0.95", 0.008),
});
