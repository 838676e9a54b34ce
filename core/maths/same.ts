const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Whether two values would be the same JSON, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  return Array.isArray(a) === Array.isArray(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}
