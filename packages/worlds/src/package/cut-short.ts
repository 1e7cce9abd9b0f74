const PNG_SIGNATURE = 8;
const [JPEG_SCAN, JPEG_END] = [0xda, 0xd9];
const IEND = 0x49454e44;

/** Chunks follow each other, each after its length, up to `IEND`. */
function isWholePng(view: DataView): boolean {
  for (let at = PNG_SIGNATURE; at + 12 <= view.byteLength; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === IEND) return true;
  return false;
}

/** The segments before the first scan are passed over, as one may hold a thumbnail with an end of its own. */
function isWholeJpeg(view: DataView): boolean {
  let at = 2;
  while (at + 4 <= view.byteLength && view.getUint8(at + 1) !== JPEG_SCAN)
    at += view.getUint8(at + 1) === 0xff ? 1 : 2 + view.getUint16(at + 2);
  for (; at + 2 <= view.byteLength; at++) if (view.getUint16(at) === 0xff00 + JPEG_END) return true;
  return false;
}

/** Whether a picture ends before its format says it should, as after a broken download. Nothing is decoded. */
export function isCutShort(bytes: Uint8Array, mediaType: string): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (mediaType === "image/png") return !isWholePng(view);
  if (mediaType === "image/jpeg") return !isWholeJpeg(view);
  return view.getUint32(4, true) + 8 > bytes.length;
}
