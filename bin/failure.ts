import { Refused } from "../core/refusal.ts";
import { worded } from "../core/words/worded.ts";

/** Something that the user can put right. It is reported as one line, with no stack, and exits 1. */
export class Failure extends Error {}

/** The command was called wrongly, which exits 2. */
export class WrongCall extends Failure {}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EEXIST: "it is a file",
  ENOTDIR: "part of that path is a file",
  EADDRINUSE: "the port is in use",
  EADDRNOTAVAIL: "that is not an address of this machine",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "the host could not be looked up",
  ECONNREFUSED: "nothing is listening there",
};

export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? `${error.code}` : "");

/** A system error in plain words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES[codeOf(error)] ?? (error.cause ? causeOf(error.cause) : error.message);
}

/** The error as a failure, unless it is a fault in the program. */
export function failureOf(error: unknown): Failure | undefined {
  if (!(error instanceof Refused)) return error instanceof Failure ? error : undefined;
  const { cause: refusal } = error;
  if ("cause" in refusal) return new Failure(`Cannot reach ${refusal.details.origin}: ${causeOf(refusal.cause)}.`);
  return new Failure(worded(refusal).message);
}
