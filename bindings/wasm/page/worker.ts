import init, { generate, hint, render } from "sudokud";

const ready = init();
addEventListener("message", async ({ data: seed }: MessageEvent<string>) => {
  await ready;
  const { grid, rules } = generate({ variant: "killer", seed });
  postMessage({ picture: render({ grid, rules }), nudge: hint({ grid, rules }).steps[0]?.nudge });
});
