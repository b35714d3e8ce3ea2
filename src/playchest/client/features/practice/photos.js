// Making any picture small enough to keep. It is drawn anew, so nothing else of its file survives.

import { Refused } from "../../app/error-text.js";
import { h } from "../../lib/dom.js";

export const MAX_PICTURE_MB = 25;
const MAX_MEGAPIXELS = 60;
const SIDE_PX = 480;
/** Ours are smaller than this. Keeping them as they are stops them from blurring with each trip. */
const KEPT_AS_IS = /^data:image\/jpeg;base64,[\w+/=]{1,150000}$/;

/** @param {Blob} file */
export async function photoOfFile(file) {
  if (file.size > MAX_PICTURE_MB * 1e6)
    throw new Refused("practice.picture_too_large", { limit: MAX_PICTURE_MB });
  // A browser knows other pictures by their first bytes, but must be told of an SVG.
  const isSvg = /^\s*</.test(await file.slice(0, 100).text());
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, file.size, isSvg ? "image/svg+xml" : "image/png"));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return photoOfData(String(reader.result));
}

/**
 * As an image, an SVG runs no script and fetches nothing.
 * @param {string} address Anything but a data URL is refused unseen.
 */
export async function photoOfData(address) {
  const unreadable = new Refused("practice.no_picture");
  if (!/^data:/i.test(address)) throw unreadable;
  /** @type {HTMLImageElement} */
  const image = await new Promise((resolve, reject) => {
    const loading = h("img", { onload: () => resolve(loading), onerror: () => reject(unreadable) });
    loading.src = address;
  });
  const [width, height] = [image.naturalWidth || SIDE_PX, image.naturalHeight || SIDE_PX];
  const isSvg = /^data:image\/svg/i.test(address);
  if (!isSvg && width * height > MAX_MEGAPIXELS * 1e6)
    throw new Refused("practice.too_many_pixels", { limit: MAX_MEGAPIXELS });
  const longest = Math.max(width, height);
  if (longest <= SIDE_PX && KEPT_AS_IS.test(address)) return address;
  const scale = isSvg ? SIDE_PX / longest : Math.min(1, SIDE_PX / longest);
  const canvas = h("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  try {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.85);
  } catch {
    throw unreadable;
  }
}
