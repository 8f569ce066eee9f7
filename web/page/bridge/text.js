// Draws words in the browser's own fonts, for scripts that the game's lack.

const SHADES = 51;

export function createText() {
  let context;

  function inFont(pixels) {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    context.font = `700 ${pixels}px system-ui, sans-serif`;
    return context;
  }

  return {
    textWidth: (text, pixels) => Math.ceil(inFont(pixels).measureText(text).width) + 1,
    /** Stretches of one row and one shade, as the game has no way to take a picture whole. */
    textRuns(text, pixels, width, height) {
      Object.assign(inFont(pixels).canvas, { width, height });
      inFont(pixels).fillStyle = "#fff";
      context.fillText(text, 0, pixels);
      const { data } = context.getImageData(0, 0, width, height);
      const runs = [];
      for (let at = 0, run; at < width * height; at++) {
        // An emoji's own colours become shades.
        const shade = SHADES * Math.round((data[4 * at + 3] * Math.max(data[4 * at], data[4 * at + 1])) / 255 / SHADES);
        if (at % width && shade === run[3]) run[2]++;
        else if ((run = [at % width, Math.floor(at / width), 1, shade])[3]) runs.push(run);
      }
      return runs;
    },
  };
}
