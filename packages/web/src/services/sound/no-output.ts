// ZzFX makes an audio context as it loads. A worker has none, and ZzFX is only asked for samples.
Object.assign(globalThis, { AudioContext: class {} });
