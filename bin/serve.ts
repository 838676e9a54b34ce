import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { styleText } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { claimFolder, usualFolder } from "./data-folder.ts";
import { causeOf, Failure, WrongCall } from "./failure.ts";
import { startServer } from "./server.ts";

export const USUAL_PORT = 8787;

export async function serve(flags: Partial<Record<"port" | "host" | "data", string>>): Promise<void> {
  const port = readPort(flags.port ?? `${USUAL_PORT}`);
  const host = await tryListening(flags.host ?? "127.0.0.1", port);
  const data = resolve(flags.data ?? usualFolder());
  claimFolder(data);
  // Every acknowledged entry is on disk already, and Miniflare ends workerd as this process exits.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  const { origin } = await startServer({ host, port, data });

  console.log([`Dicehall is at ${origin}`, ...invitation(origin, host, networkInterfaces())].join("\n"));
  console.log(`Tables are kept in ${data}. Ctrl-C stops the server.`);
}

function readPort(typed: string): number {
  const digits = typed.normalize("NFKC").trim();
  if (/^\d+$/.test(digits) && Number(digits) <= 65_535) return Number(digits);
  throw new WrongCall(`--port takes a number from 0 to 65535, not "${typed}".`);
}

/** Tries the port first, since Node names the cause of a failure and workerd does not. Gives the host's address. */
async function tryListening(host: string, port: number): Promise<string> {
  const trial = createServer().listen(port, host.replace(/^\[(.*)\]$/, "$1"));
  try {
    await once(trial, "listening");
  } catch (error) {
    throw new Failure(`Cannot listen on ${host}, port ${port}: ${causeOf(error)}. Choose another --port or --host.`);
  }
  const { address } = trial.address() as AddressInfo;
  await once(trial.close(), "close");
  return address;
}

/** Where other devices can reach a server that listens on `host`, in words and as a QR code. Nothing for loopback. */
export function invitation(origin: string, host: string, interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const everywhere = host === "0.0.0.0" || host === "::";
  // Home Wi-Fi comes before the bridges of containers and VPNs, since the first gets the QR code.
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  const links = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ address, family, internal }) => !internal && (everywhere ? family === "IPv4" : address === host))
    .sort((a, b) => isHome(b.address) - isHome(a.address))
    .map(
      ({ address }) => Object.assign(new URL(origin), { hostname: isIPv6(address) ? `[${address}]` : address }).origin,
    );
  if (!links[0]) return [];
  // The blocks stand for the code's light squares, so the colours must not be left to the terminal's theme.
  const code = renderUnicodeCompact(links[0], { border: 2 }).split("\n");
  return [`On this network: ${links.join(" or ")}`, ...code.map((row) => styleText(["whiteBright", "bgBlack"], row))];
}
