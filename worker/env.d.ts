/** The bindings of wrangler.toml. */
interface Env {
  readonly ASSETS: Fetcher;
  readonly TABLES: DurableObjectNamespace<import("./table/object.ts").TableObject>;
  readonly OPENING: RateLimit;
  readonly SITTING: RateLimit;
  readonly CONNECTING: RateLimit;
  readonly RATE_LIMITS?: string;
}
