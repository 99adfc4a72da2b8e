// Runs the wend command as a user would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.WEND_BUILD ?? join(root, "build/test");
export const scratch = mkdtempSync(join(tmpdir(), "wend-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function execute(program, args = [], options = {}) {
  const result = spawnSync(program, args.map(String), {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });
  assert.ifError(result.error);
  return result;
}

export const attempt = (...args) => execute(join(build, "bin/wend"), args);

/** The standard output of a run that must succeed. */
export function wend(...args) {
  const { status, stdout, stderr } = attempt(...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

export function refuses(status, args, ...phrases) {
  const result = attempt(...args);
  assert.equal(result.status, status, `${args.join(" ")}: ${result.stderr}`);
  assert.equal(result.stdout, "");
  for (const phrase of ["wend: error: ", ...phrases]) {
    assert.ok(result.stderr.includes(phrase), `no '${phrase}' in: ${result.stderr}`);
  }
}

/** Writes text, or a scene, into the scratch folder, and returns the name. */
export function file(name, content) {
  const text = typeof content === "string" ? content : JSON.stringify({ wend: 1, ...content });
  writeFileSync(join(scratch, name), text);
  return name;
}

/** Rows as objects, with numbers as numbers. Fields must not be quoted. */
export function table(text, separator = ",") {
  const [header, ...rows] = text.trim().split("\n").map((line) => line.split(separator));
  const value = (field) => (Number.isNaN(Number(field)) ? field : Number(field));
  return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, value(row[i])])));
}

export const lines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

export function near(actual, expected, allowed) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  assert.equal(got.length, wanted.length);
  const gap = Math.hypot(...got.map((value, i) => value - wanted[i]));
  assert.ok(gap <= allowed, `${got} is ${gap} from ${wanted}`);
}
