/** For every reply. The build writes the same into `_headers`, which covers the static files. */
export const SECURITY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "worker-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "permissions-policy": "camera=(), geolocation=(), microphone=()",
  // A table's address is its only key, so it must not travel to other sites.
  "referrer-policy": "no-referrer",
  "strict-transport-security": "max-age=31536000",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
} as const;

/** For a page that is the same for everyone. It names its scripts by their hashes, so it must be asked for anew. */
export const PUBLIC_HEADERS = { ...SECURITY_HEADERS, "cache-control": "public, max-age=0, must-revalidate" } as const;

/** For whatever is about a table or a room: never cached, never indexed. */
export const TABLE_HEADERS = { ...SECURITY_HEADERS, "cache-control": "no-store", "x-robots-tag": "noindex" } as const;

/** Any site may call the API. Credentials are never allowed, which keeps other sites away from a room's cookie. */
export const API_HEADERS = {
  ...TABLE_HEADERS,
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after",
} as const;

export const PREFLIGHT_HEADERS = {
  ...API_HEADERS,
  "access-control-allow-methods": "GET, POST, PATCH, DELETE",
  "access-control-allow-headers": "authorization, content-type",
  "access-control-max-age": "86400",
} as const;
