import {
  type Batch,
  type Container,
  executeInstructions,
  type RenderGroup,
  updateTransformAndChildren,
  type WebGLRenderer,
} from "pixi.js";

/** Pixi does not publish this step apart from the rest of its pass. */
interface Updater {
  _updateRenderGroups(group: RenderGroup): void;
}

/** Draws the same sprites with the same textures, wherever they now are. If they differ, it does nothing and gives false. */
export type Repeat = () => boolean;

/**
 * Draws a scene again, with the target, projection and uniforms that `renderer.render(scene)` left bound. Setting those
 * up is over half of a frame's script, and the table draws one scene to one canvas, with no masks or filters.
 */
export function redraw(renderer: WebGLRenderer, { renderGroup }: Container): void {
  (renderer.renderGroup as unknown as Updater)._updateRenderGroups(renderGroup);
  renderer.gl.clear(renderer.gl.COLOR_BUFFER_BIT);
  executeInstructions(renderGroup, renderer.renderPipes);
}

/**
 * For a scene that has just been drawn in one batch, whose shader, buffers and textures are therefore still bound. It
 * holds until anything else is bound. Null if the scene took more batches.
 */
export function repeatOf({ gl }: WebGLRenderer, { renderGroup }: Container): Repeat | null {
  const { instructions, instructionSize } = renderGroup.instructionSet;
  if (instructionSize !== 1) return null;
  const { batcher, size } = instructions[0] as Batch;
  const vertices = batcher.attributeBuffer.float32View.subarray(0, batcher.attributeSize);
  const indexType = batcher.indexBuffer instanceof Uint16Array ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
  // Parents first. Each depth has had its list since a child was added there.
  const levels = Object.values(renderGroup.childrenToUpdate);
  const { ARRAY_BUFFER, COLOR_BUFFER_BIT, TRIANGLES } = gl;
  return () => {
    if (renderGroup.structureDidChange || renderGroup.childrenRenderablesToUpdate.index > 0) return false;
    const tick = renderGroup.updateTick++;
    for (const moved of levels) {
      // This also writes the corners of its sprites into `vertices`.
      for (let at = 0; at < moved.index; at++) updateTransformAndChildren(moved.list[at] as Container, tick, 0);
      moved.index = 0;
    }
    gl.bufferSubData(ARRAY_BUFFER, 0, vertices);
    gl.clear(COLOR_BUFFER_BIT);
    gl.drawElements(TRIANGLES, size, indexType, 0);
    return true;
  };
}
