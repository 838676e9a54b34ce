// The least that a Worker and a Durable Object can do for a roll: store one 600-byte row and send it to the sockets.
import { DurableObject } from "cloudflare:workers";

const ROW = JSON.stringify({ filler: "x".repeat(587) });

export class Floor extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, entry TEXT)");
  }

  fetch(request) {
    if (request.method === "POST") {
      this.ctx.storage.sql.exec("INSERT INTO log (entry) VALUES (?)", ROW);
      for (const socket of this.ctx.getWebSockets()) socket.send(ROW);
      return new Response("{}");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }
}

export default {
  async fetch(request, env) {
    const { url, method, headers } = request;
    await request.arrayBuffer();
    return env.FLOORS.getByName(new URL(url).pathname).fetch(url, { method, headers });
  },
};
