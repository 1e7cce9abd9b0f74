export { describeEffects, type EffectFacts, effectSchemas } from "./effects.ts";
export { editorSchemas } from "./json-schema.ts";
export { formatEffectList, formatEffectReference } from "./reference.ts";
