import { withChange } from "../changes";
import { type Closing, HEARTBEAT_MS, type RoomView } from "../protocol";

export interface Listener {
  view(view: RoomView, by: "stream" | "poll"): void;
  /** Whether the server is answering. */
  reachable(reachable: boolean): void;
  closed(why: Closing): void;
}

/** A stream's first view comes at once, so this long without it means that a proxy is holding it back. */
const FIRST_VIEW_MS = 3000;
const SILENCE_MS = HEARTBEAT_MS * 2.5;
const TOO_MANY = 429;
const POLL_MS = 1000;
const POLL_PATIENCE_MS = 8000;
const RETRY_STREAM_MS = { broken: 2000, silent: 60_000 } as const;

/** Follows a room until the function that it gives is called: by a stream where one works, and by polling otherwise. */
export function follow(code: string, screen: boolean, listener: Listener): () => void {
  const address = `/api/v1/rooms/${encodeURIComponent(code)}`;
  let stream: EventSource | null = null;
  let polling: AbortController | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let reachable = true;

  function after(milliseconds: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function openStream(): void {
    // While polls are failing, a stream would fail too.
    if (!reachable) {
      after(RETRY_STREAM_MS.broken, openStream);
      return;
    }
    stream = new EventSource(`${address}/stream?changes${screen ? "&screen" : ""}`);
    after(FIRST_VIEW_MS, () => giveUpStream("silent"));
    // A change is to this stream's last view, whatever has come by other ways since.
    let last: RoomView;
    const show = (view: RoomView): void => {
      last = view;
      heard();
      listener.view(view, "stream");
    };
    stream.addEventListener("view", ({ data }) => show(JSON.parse(data)));
    stream.addEventListener("change", ({ data }) => show(withChange(last, JSON.parse(data))));
    stream.addEventListener("renew", () => {
      stream?.close();
      openStream();
    });
    stream.addEventListener("beat", heard);
    stream.addEventListener("closed", ({ data }) => close(JSON.parse(data)));
    stream.addEventListener("error", () => giveUpStream("broken"));
  }

  function heard(): void {
    polling?.abort();
    polling = null;
    reachable = true;
    listener.reachable(true);
    after(SILENCE_MS, () => giveUpStream("broken"));
  }

  function giveUpStream(why: keyof typeof RETRY_STREAM_MS): void {
    stream?.close();
    after(RETRY_STREAM_MS[why], openStream);
    if (polling) return;
    polling = new AbortController();
    void poll(polling.signal);
  }

  async function poll(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      const answer = await fetch(`${address}${screen ? "?screen" : ""}`, {
        signal: AbortSignal.timeout(POLL_PATIENCE_MS),
      })
        .then((response) => (response.status < 500 && response.status !== TOO_MANY ? response.json() : null))
        .catch(() => null);
      if (stopped.aborted) return;
      const { error, sequence }: Partial<RoomView> & { error?: Closing } = answer ?? {};
      if (error?.code && error.code !== "paused") return close(error);
      reachable = sequence !== undefined;
      listener.reachable(reachable);
      if (reachable) listener.view(answer, "poll");
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  function close(why: Closing): void {
    stop();
    listener.closed(why);
  }

  function stop(): void {
    clearTimeout(timer);
    stream?.close();
    polling?.abort();
  }

  openStream();
  return stop;
}
