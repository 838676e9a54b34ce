import { expect, test } from "vitest";
import * as z from "zod";
import manual from "../../../docs/reference/api.md?raw";
import { call, ok, openTable } from "../support/client.ts";

const describeApi = async () => JSON.parse(ok(await call("GET", "/openapi.json")).text);

function operationsIn({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ route: `${method.toUpperCase()} ${path}`, ...operation })),
  );
}

test("the description has the manual's routes, each with its need of a token and a name of its own", async () => {
  const rows = [...manual.matchAll(/^\| `([A-Z]+ [^`?]+)` +\| (\w*) +\|/gm)];
  const security = { yes: [{ token: [] }], optional: [{ token: [] }, {}], "": [{}] };
  const listed = rows.map(([, route, token]) => [route.replace("…", "/api/tables/{id}"), security[token]]);
  const operations = operationsIn(await describeApi());
  expect(Object.fromEntries(operations.map((each) => [each.route, each.security]))).toEqual(Object.fromEntries(listed));
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test("it gives a body's ranges, and says which bodies may be left out", async () => {
  const { openapi, paths } = await describeApi();
  const { required, content } = paths["/api/tables"].post.requestBody;
  expect([openapi, required, paths["/api/tables/{id}/roll"].post.requestBody.required]).toEqual(["3.1.0", true, false]);
  expect(content["application/json"].schema).toMatchObject({
    required: ["game"],
    additionalProperties: false,
    properties: { chips: { minimum: 1, maximum: 1_000_000 } },
  });
});

test("real replies fit the schemas that it gives for them", async () => {
  const api = await describeApi();
  const table = await openTable({ game: "casino-craps", room: {} }, 1);
  const [aki] = table.seats;
  const room = `/rooms/${(await table.read()).room.id}`;
  const bowl = await openTable({ game: "chinchirorin", length: 5 }, 1);
  const replies = {
    openTable: await call("POST", "/tables", { body: { game: "chinchirorin" } }),
    sit: await table.trySit("Bo"),
    bet: await aki.bet({ pass: 5, field: 5 }),
    roll: await aki.roll(),
    undo: await aki.post("/undo"),
    remove: await aki.remove("p2"),
    rematch: await aki.post("/rematch"),
    readTable: await table.get(),
    readTurn: await table.get("/turn", aki.token),
    readLog: await table.get("/log"),
    readRecord: await table.get("/record"),
    computer: await bowl.seats[0].post("/computers", { temper: "bold" }),
    readRoom: await call("GET", room),
    changeRoom: await call("PATCH", room, { token: aki.token, body: { locked: true } }),
    deleteRoom: await call("DELETE", room, { token: aki.token }),
    health: await call("GET", "/health"),
  };
  for (const [name, { status, text }] of Object.entries(replies)) {
    const { responses } = operationsIn(api).find(({ operationId }) => operationId === name);
    const { schema } = (responses[status] ?? responses.default).content["application/json"];
    const whole = JSON.stringify({ ...schema, $defs: api.components.schemas });
    const reader = z.fromJSONSchema(JSON.parse(whole.replaceAll("#/components/schemas/", "#/$defs/")));
    expect(reader.safeParse(JSON.parse(text)).error, name).toBeUndefined();
    expect(reader.safeParse({}).success, name).toBe(false);
  }
});
