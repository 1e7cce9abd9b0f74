import { generatedPages } from "./pages.ts";

for (const [file, text] of await generatedPages()) await Bun.write(file, text);
