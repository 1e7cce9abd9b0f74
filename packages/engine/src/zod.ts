import * as z from "zod";

// zod otherwise probes for `eval` as each schema is built, which a strict content security policy reports.
z.config({ jitless: true });

export { z };
