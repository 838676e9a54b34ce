// The published types bring in all of Node's, which would let the page and the core use what they do not have.
declare module "papaparse/papaparse.min.js" {
  interface Parsed {
    readonly data: string[][];
    readonly errors: readonly { readonly row?: number }[];
    readonly meta: { readonly delimiter: string };
  }
  const Papa: {
    parse(text: string, options: { delimiter?: string; delimitersToGuess?: string[]; newline?: string }): Parsed;
    unparse(rows: unknown[][], options: { newline: string; quotes(cell: unknown): boolean }): string;
  };
  export default Papa;
}
