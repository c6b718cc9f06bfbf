const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
worker.addEventListener("message", ({ data }: MessageEvent<{ picture: string; nudge: string }>) => {
  document.querySelector("img")?.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(data.picture)}`);
  document.querySelector("p")?.replaceChildren(data.nudge);
});
document.querySelector("button")?.addEventListener("click", () => worker.postMessage(`${Date.now()}`));
