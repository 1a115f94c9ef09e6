import type { JsonSchema } from "./program.js";

function strict(schema: JsonSchema | boolean | JsonSchema["items"]): JsonSchema {
  if (typeof schema !== "object" || Array.isArray(schema)) throw new Error("No strict form");
  const { type, properties, required, items, description } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return { anyOf: choices.map(strict) };
  if (type === "array") return { type, description, items: strict(items) };
  if (type === undefined || (type === "object" && !properties)) throw new Error("No strict form");
  if (!properties) return { type, description, enum: schema.const === undefined ? schema.enum : [schema.const] };
  const fields = Object.entries(properties).map(([name, field]): [string, JsonSchema] => [
    name,
    required?.includes(name) ? strict(field) : { anyOf: [strict(field), { type: "null" }] },
  ]);
  return {
    type,
    properties: Object.fromEntries(fields),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/**
 * OpenAI takes only an object whose fields are all required, so an optional one becomes nullable.
 * Undefined where the schema has no such form: the reply is validated either way.
 */
export function strictSchema(schema: JsonSchema): JsonSchema | undefined {
  try {
    return schema.type === "object" ? strict(schema) : undefined;
  } catch {
    return undefined;
  }
}
