// From a picture or a video to what the reader makes of it. Pixels go to a Worker on this device, and nowhere else.

/**
 * @typedef {{pins: number[], selected: ?number}} Sight
 * @typedef {{sight?: Sight, before?: unknown, doubt?: string, isIdle?: boolean}} News
 * @typedef {{left: number, top: number, width: number, height: number, scale: number}} Part
 */

const FRAME_MS = 100;
/** With no lock in view the whole frame is searched, which costs more and can wait. */
const IDLE_FRAME_MS = 300;
/** However slow the device is, it rests this long between two frames. */
const LEAST_PAUSE_MS = 30;
const MOST_PICTURE_PIXELS = 8_500_000;

/** A Worker with the module. It takes one call at a time. */
class Reader {
  #worker = new Worker(new URL("reader-worker.js", import.meta.url));
  #context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  /** A worker that can't start says so only once, perhaps before any call. */
  #failure = new Promise((resolve) => (this.#worker.onerror = () => resolve(new Error("the reader did not start"))));

  /** @type {(message: {call: string, values: number[], pixels?: Uint8ClampedArray, pause?: number}) => Promise<any>} */
  async ask(message) {
    const replied = new Promise((resolve) => (this.#worker.onmessage = ({ data }) => resolve(data)));
    this.#worker.postMessage(message, message.pixels ? [message.pixels.buffer] : []);
    const reply = await Promise.race([replied, this.#failure]);
    if (reply instanceof Error) throw reply;
    return reply;
  }

  /** @type {(source: CanvasImageSource, part: Part) => ImageData} */
  copy(source, { left, top, width, height, scale }) {
    const { canvas } = this.#context;
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    // Plain smoothing skips pixels when it shrinks by more than half.
    this.#context.imageSmoothingQuality = scale < 0.5 ? "high" : "low";
    this.#context.drawImage(source, left, top, width, height, 0, 0, canvas.width, canvas.height);
    return this.#context.getImageData(0, 0, canvas.width, canvas.height);
  }

  close() {
    this.#worker.terminate();
    this.#context.canvas.width = 0;
  }
}

/** @type {(picture: ImageBitmap) => Promise<News>} */
export async function readPicture(picture) {
  const reader = new Reader();
  try {
    const { width, height } = picture;
    const scale = Math.min(1, Math.sqrt(MOST_PICTURE_PIXELS / (width * height)));
    const copy = reader.copy(picture, { left: 0, top: 0, width, height, scale });
    return await reader.ask({ call: "read_picture", values: [copy.width], pixels: copy.data });
  } finally {
    picture.close();
    reader.close();
  }
}

/**
 * Reads frames for as long as the stream runs. Each is taken only when the last has been read.
 * @type {(stream: MediaStream, tell: (news: News) => void) => Promise<void>}
 */
export async function readVideo(stream, tell) {
  const reader = new Reader();
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  let pause = 0;
  try {
    while (stream.active) {
      // A phone pauses a video when its page is hidden, and does not start it again.
      if (video.paused) video.play().catch(() => {});
      const size = [video.videoWidth, video.videoHeight];
      const part = await reader.ask({ call: "next_part", values: size, pause });
      pause = FRAME_MS;
      if (!size[0] || size[0] !== video.videoWidth || size[1] !== video.videoHeight) continue;

      const start = performance.now();
      const copy = reader.copy(video, part);
      const news = await reader.ask({ call: "read_part", values: [copy.width, ...size], pixels: copy.data });
      if (stream.active && (news.sight || news.doubt)) tell(news);
      pause = Math.max(LEAST_PAUSE_MS, (news.isIdle ? IDLE_FRAME_MS : FRAME_MS) - (performance.now() - start));
    }
  } finally {
    video.srcObject = null;
    reader.close();
  }
}
