// Calls every route through the types that openapi-typescript makes of openapi.yaml.

import createClient from "openapi-fetch";
import type { components, paths } from "./sudokud.js";

type Problem = components["schemas"]["Problem"];

function answerOf<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

/** The type has a key for each path, so a route that isn't called here fails to compile. */
export async function callEveryRoute(baseUrl: string): Promise<Record<keyof paths, unknown>> {
  const api = createClient<paths, `application/${string}`>({ baseUrl });
  const { grid, seed } = answerOf(await api.GET("/generate", { params: { query: { difficulty: "hard", seed: "typed" } } }));
  const rules = { cages: [{ cells: ["r1c1", { row: 0, col: 1 }] }] };
  const solved = answerOf(await api.POST("/solve", { body: { grid, rules } }));
  const firstDigit: number = solved.solution[0][0];
  const { steps } = answerOf(await api.POST("/hint", { body: { grid, givens: grid, eliminated: [] } }));
  const spec = answerOf(await api.GET("/openapi.json"));
  return {
    "/generate": seed,
    "/solve": solved.unique === true && firstDigit > 0,
    "/validate": (await api.POST("/validate", { body: { grid: "12345" } })).error?.code,
    "/batch/solve": answerOf(await api.POST("/batch/solve", { body: { grids: [grid] } })).results[0].solution?.length,
    "/batch/validate": answerOf(await api.POST("/batch/validate", { body: { grids: [grid] } })).results[0].status,
    "/batch/rate": answerOf(await api.POST("/batch/rate", { body: { grids: [grid] } })).results[0].difficulty,
    "/batch/canonical": answerOf(await api.POST("/batch/canonical", { body: { grids: [grid] } })).results[0].canonical?.length,
    "/batch/generate": answerOf(await api.GET("/batch/generate", { params: { query: { count: 2, seed } } })).results[1].seed,
    "/batch/render": (await api.POST("/batch/render", { body: { grids: [grid] }, parseAs: "text" })).data?.includes("<figure>"),
    "/render": (await api.POST("/render", { body: { grid }, parseAs: "text" })).data?.startsWith("<svg"),
    "/convert": answerOf(await api.POST("/convert", { body: { grid, to: "sudokupad" } })).link.startsWith("https:"),
    "/batch/convert": answerOf(await api.POST("/batch/convert", { body: { grids: [grid], to: "sudokupad" } })).results[0].link?.startsWith("https:"),
    "/grade": answerOf(await api.POST("/grade", { body: { grid, answer: solved.solution } })).correct,
    "/batch/grade": answerOf(await api.POST("/batch/grade", { body: { grids: [{ grid, answer: "No idea." }] } })).results[0].score,
    "/offers": answerOf(await api.GET("/offers")).offers[0].size,
    "/hint": steps.at(-1)?.placements.length,
    "/rate": answerOf(await api.POST("/rate", { body: { grid } })).difficulty,
    "/healthz": answerOf(await api.GET("/healthz", { parseAs: "text" })),
    "/readyz": answerOf(await api.GET("/readyz", { parseAs: "text" })),
    "/version": "version" in answerOf(await api.GET("/version")),
    "/health": answerOf(await api.GET("/health", { parseAs: "text" })),
    "/ready": answerOf(await api.GET("/ready", { parseAs: "text" })),
    "/metrics": answerOf(await api.GET("/metrics", { parseAs: "text" })).includes("sudokud_puzzles_total"),
    "/openapi.json": "paths" in spec,
    "/openapi.yaml": answerOf(await api.GET("/openapi.yaml", { parseAs: "text" })).startsWith("openapi:"),
  };
}
