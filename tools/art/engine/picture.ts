import { fract, mix, type Vec } from "./math";

/** Floating-point RGB pixels. */
export class Picture {
  readonly data: Float32Array;
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Float32Array(width * height * 3);
  }
  get(x: number, y: number): Vec {
    const i = (y * this.width + x) * 3;
    return [this.data[i], this.data[i + 1], this.data[i + 2]];
  }
  /** Reads between pixels. */
  sample(x: number, y: number): Vec {
    const row = (v: number): Vec => mix(this.get(x | 0, v), this.get((x | 0) + 1, v), fract(x));
    return mix(row(y | 0), row((y | 0) + 1), fract(y));
  }
  set(x: number, y: number, color: Vec): void {
    const i = (y * this.width + x) * 3;
    this.data[i] = color[0];
    this.data[i + 1] = color[1];
    this.data[i + 2] = color[2];
  }
  fill(color: (x: number, y: number) => Vec): this {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.set(x, y, color(x, y));
    return this;
  }
  /** A near-Gaussian blur whose cost does not depend on the radius. */
  blurred(radius: number): Picture {
    const out = new Picture(this.width, this.height),
      { data } = out,
      keep = Math.exp(-1 / radius),
      row = this.width * 3;
    data.set(this.data);
    for (let pass = 0; pass < 2; pass++) {
      for (let start = 0; start < data.length; start += row) {
        for (let i = start + 3; i < start + row; i++) data[i] += (data[i - 3] - data[i]) * keep;
        for (let i = start + row - 4; i >= start; i--) data[i] += (data[i + 3] - data[i]) * keep;
      }
      for (let i = row; i < data.length; i++) data[i] += (data[i - row] - data[i]) * keep;
      for (let i = data.length - row - 1; i >= 0; i--) data[i] += (data[i + row] - data[i]) * keep;
    }
    return out;
  }
}

/** Averages away sampling noise without crossing a change of depth or of facing. */
export function denoise(picture: Picture, depth: Float32Array, strides: number[], normals?: Picture): Picture {
  const { width, height } = picture,
    n = normals?.data;
  return strides.reduce(
    ({ data }, stride) =>
      new Picture(width, height).fill((x, y) => {
        const i = y * width + x;
        let r = data[i * 3],
          g = data[i * 3 + 1],
          b = data[i * 3 + 2],
          total = 1;
        for (let v = y - stride; v <= y + stride; v += stride)
          for (let u = x - stride; u <= x + stride; u += stride) {
            const j = v * width + u;
            if (
              j === i ||
              u < 0 ||
              v < 0 ||
              u >= width ||
              v >= height ||
              Math.abs(depth[j] - depth[i]) > depth[i] * 0.05
            )
              continue;
            if (n && n[i * 3] * n[j * 3] + n[i * 3 + 1] * n[j * 3 + 1] + n[i * 3 + 2] * n[j * 3 + 2] < 0.96) continue;
            r += data[j * 3];
            g += data[j * 3 + 1];
            b += data[j * 3 + 2];
            total++;
          }
        return [r / total, g / total, b / total];
      }),
    picture,
  );
}
