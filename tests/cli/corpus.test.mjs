// Real files, which are not ours to keep here. WEND_CORPUS names their folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { near, table, wend } from "../support/command.mjs";

const corpus = process.env.WEND_CORPUS;
const skip = !corpus && "WEND_CORPUS is not set";

test("the real roads have their true lengths and points", { skip }, () => {
  const roads = table(readFileSync(join(corpus, "roads.tsv"), "utf8"), "\t");
  assert.equal(roads.length, 18);
  for (const road of roads) {
    const input = [join(corpus, road.file), "--path", road.road];
    const [path] = JSON.parse(wend("info", ...input, "--json")).paths;
    assert.equal(path.segments, road.cubics);
    near(path.length, road.length, 1e-6);
    const [early, halfway] = table(wend("sample", ...input, "--at", `100,${road.length / 2}`));
    near([early.x, early.y], [road.x_at_100, road.y_at_100], 0.01);
    near([halfway.x, halfway.y], [road.x_halfway, road.y_halfway], 0.01);
  }
});

test("a packed build reads as its source clip does", { skip }, () => {
  const points = (name) => wend("sample", join(corpus, "cocos", name), "--count", 20);
  assert.equal(table(points("jump_start.anim")).length, 60);
  assert.equal(points("jump_start_packed_build.json"), points("jump_start.anim"));
});
