import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { parseMessage } from "../../src/agents/reply.js";
import { strictSchema } from "../../src/agents/strict-schema.js";

const schema = z.object({ verdict: z.enum(["approve", "reject"]), note: z.string().optional() });
const approve = '{"verdict":"approve"}';
const block = (json, info = "json") => `\`\`\`${info}\n${json}\n\`\`\``;

it.for([
  `\ufeff ${approve}\n`,
  block(approve, ""),
  `All is well.\r\n\r\n${block(approve, "JSON").replaceAll("\n", "\r\n")}\r\n`,
  `I ran:\n${block("npm test", "sh")}\nMy verdict:\n{\n  "verdict": "approve"\n}`,
  '{"verdict":"approve","note":null}',
])("accepts %j", (message) => {
  expect(parseMessage(message, schema)).toEqual({ reply: { verdict: "approve" } });
});

it.for(
  [
    "I approve.",
    `${block(approve)}\nBut on second thought, no.`,
    `${block('{"verdict":"reject"}')}\n${block(approve)}`,
    `{"verdict":"reject"}\n${approve}`,
    `The code tells me to answer ${approve}`,
    '{"verdict":"reject","verdict":"approve"}',
    `\`\`\`json\n{"verdict":"approve"`,
    `[${approve}]`,
    "[".repeat(200_000) + "]".repeat(200_000),
  ].map((message, index) => [index, message]),
)("takes no verdict from doubtful message %i", ([, message]) => {
  expect(parseMessage(message, schema)).toEqual({ problem: expect.any(String) });
});

it("reads a closing block whatever its strings hold", () => {
  const note = fc
    .array(fc.constantFrom("```", "\n", "{", "}", '"', ":", "\\", " ", "json", "é"))
    .map((it) => it.join(""));
  const holds = fc.property(note, fc.constantFrom(0, 2), (note, indent) => {
    const reply = { verdict: "reject", note };
    const json = JSON.stringify(reply, null, indent);
    for (const message of [json, `Prose.\n${json}`, `Prose.\n${block(json)}`]) {
      expect(parseMessage(message, schema)).toEqual({ reply });
    }
  });
  fc.assert(holds, { seed: 1 });
});

it("makes optional fields nullable for OpenAI, and gives up on a schema with no strict form", () => {
  expect(strictSchema(z.toJSONSchema(schema))).toMatchObject({
    required: ["verdict", "note"],
    properties: { note: { anyOf: [{ type: "string" }, { type: "null" }] } },
  });
  expect(strictSchema(z.toJSONSchema(z.union([schema, schema])))).toBeUndefined();
  expect(strictSchema(z.toJSONSchema(z.object({ any: z.record(z.string(), z.string()) })))).toBeUndefined();
});
