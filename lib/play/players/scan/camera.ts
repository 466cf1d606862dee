/** Reads QR codes from the camera. Decoding is done in the page, since the security policy bars a worker made from a blob. */

export type ScanProblem = "no-https" | "no-camera" | "not-allowed" | "failed" | "not-ours";

const PAUSE_MILLISECONDS = 150;
/** Larger pictures take longer to search, and a card's code is clear at this width. */
const PICTURE_WIDTH = 640;

/** Shows the camera in `video`, and yields the text of each code that it sees. The camera is off once this ends. */
export async function* codesSeen(video: HTMLVideoElement, signal: AbortSignal): AsyncGenerator<string> {
  const { default: decode } = await import("jsqr");
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
  try {
    video.srcObject = stream;
    await video.play();
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    while (context && !signal.aborted) {
      // Set for each picture, because a tablet may be turned.
      canvas.width = PICTURE_WIDTH;
      canvas.height = (PICTURE_WIDTH * video.videoHeight) / video.videoWidth || 1;
      context.drawImage(video, 0, 0, canvas.width, canvas.height);
      const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
      const code = decode(data, width, height, { inversionAttempts: "dontInvert" });
      if (code?.data) yield code.data;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** Why `codesSeen` threw. */
export function cameraProblem(error: unknown): ScanProblem {
  if (!isSecureContext) return "no-https";
  const name = error instanceof DOMException ? error.name : "";
  if (name === "NotFoundError") return "no-camera";
  return name === "NotAllowedError" ? "not-allowed" : "failed";
}
