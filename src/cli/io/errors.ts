import { isRecord } from "../../kit/json.js";

/** The user's own mistake: it is shown without a stack trace, and the exit status is 2. */
export class UsageError extends Error {
  readonly status: number = 2;

  /** `details` are the lines that follow the message. */
  constructor(
    message: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function errorCode(error: unknown): string {
  return isRecord(error) && typeof error.code === "string" ? error.code : "";
}

/** Why something failed, in words that fit after a colon. */
export function reasonOf(error: unknown): string {
  return REASONS[errorCode(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** Why a file could not be made. What is missing then is its folder. */
export function writeFailure(error: unknown): string {
  return errorCode(error) === "ENOENT" ? "there is no such folder" : reasonOf(error);
}

/** A file that was read and found wanting. It is shown the same way, with exit status 1. */
export class BadFile extends UsageError {
  override readonly status = 1;
}
