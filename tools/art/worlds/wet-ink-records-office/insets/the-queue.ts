import { brass, hash, type Parts, place, times } from "../../../recipe";
import { applicant } from "../props/office";
import { form, ink, stamped } from "../props/paper";
import { onDesk } from "../props/stage";

const person = (i: number): Parts =>
  place(
    { at: [i * 0.72 - 0.7, 0, 0], size: 0.9 + hash(i) * 0.15 },
    applicant(i % 2 ? 0xe8d4a8 : 0xb89c70),
    place({ at: [0.38, 1.14, -0.16], size: 0.22, roll: -15 }, form(stamped(0, 0, 0.4))),
  );

/** Applicants wait behind a rope, each with a form. */
export default onDesk({
  props: [times(3, (i) => person(i + 1))],
  extras: [
    person(0),
    person(4),
    times(4, (i) =>
      place(
        { at: [i * 1.1 - 0.9, 0, -0.6] },
        brass.lathe("0.14 0, 0.03 0.06, 0.03 0.75"),
        brass.ball("0 0.8", 0.06),
        ink.curve("0 0.72, 0.3 0.45, 0.8 0.45, 1.1 0.72", 0.035),
      ),
    ),
  ],
  pose: { yaw: -14 },
  view: { zoom: 1.05 },
});
