import { place } from "../../../recipe";
import { MANILA, PAPER } from "../palette";
import { form, stamped } from "../props/paper";
import { onDesk } from "../props/stage";

/** Three copies in a fan, with the same stamp on each. */
export default onDesk({
  props: [
    [0xb88c50, MANILA, PAPER].map((hex, i) =>
      place(
        { at: [(i - 1) * 0.3, 0.1, -i * 0.08], roll: (1 - i) * 27 },
        place({ at: [0, 0.7, 0] }, form(stamped(-0.1, 0.26, 0.28), hex)),
      ),
    ),
  ],
  view: { zoom: 1.15 },
});
