import { type Container, executeInstructions, type RenderGroup, type WebGLRenderer } from "pixi.js";

/** Pixi does not publish this step apart from the rest of its pass. */
interface Updater {
  _updateRenderGroups(group: RenderGroup): void;
}

/**
 * Draws a scene again, with the target, projection and uniforms that `renderer.render(scene)` left bound. Setting those
 * up is over half of a frame's script, and the table draws one scene to one canvas, with no masks or filters.
 */
export function redraw(renderer: WebGLRenderer, { renderGroup }: Container): void {
  (renderer.renderGroup as unknown as Updater)._updateRenderGroups(renderGroup);
  renderer.gl.clear(renderer.gl.COLOR_BUFFER_BIT);
  executeInstructions(renderGroup, renderer.renderPipes);
}
