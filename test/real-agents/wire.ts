// The APIs that the programs speak. A turn is `{ text }`, `{ tool, input }`, both, or `{ refusal: true }`.
import { EventStreamCodec } from "@smithy/core/event-streams";
import { fromUtf8, toUtf8 } from "@smithy/core/serde";

export const USAGE = { input: 1000, output: 100 };
const { input, output } = USAGE;
const typed = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
const untyped = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");

/** OpenAI's rule for structured output. */
function isStrict(schema) {
  if (schema.anyOf) return schema.anyOf.every(isStrict);
  if (schema.type === "array") return isStrict(schema.items);
  if (schema.type !== "object") return Boolean(schema.type);
  const fields = Object.entries(schema.properties);
  return (
    schema.additionalProperties === false &&
    fields.every(([name, it]) => schema.required.includes(name) && isStrict(it))
  );
}

export const messages = {
  route: /^\/v1\/messages(\?beta=true)?$/,
  valid: ({ tools = [] }) =>
    tools.every(({ input_schema: it }) => !it || (it.type === "object" && !it.anyOf && !it.oneOf)),
  turns: (body) => body.messages.filter(({ role }) => role === "assistant").length,
  stream: (...turn) => typed(messages.events(...turn)),
  events({ text, tool, input: args, refusal }, model, id) {
    const usage = { input_tokens: input - 400, cache_read_input_tokens: 400, output_tokens: 1 };
    const content = [
      text && [
        { type: "text", text: "" },
        { type: "text_delta", text },
      ],
      tool && [
        { type: "tool_use", id, name: tool, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(args) },
      ],
    ]
      .filter(Boolean)
      .flatMap(([content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]);
    const stop_reason = refusal ? "refusal" : tool ? "tool_use" : "end_turn";
    return [
      { type: "message_start", message: { id, type: "message", role: "assistant", model, content: [], usage } },
      ...content,
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: output } },
      { type: "message_stop" },
    ];
  },
};

function frame(event) {
  const names = { ":message-type": "event", ":event-type": "chunk", ":content-type": "application/json" };
  const headers = Object.fromEntries(Object.entries(names).map(([name, value]) => [name, { type: "string", value }]));
  const body = fromUtf8(JSON.stringify({ bytes: Buffer.from(JSON.stringify(event)).toString("base64") }));
  return new EventStreamCodec(toUtf8, fromUtf8).encode({ headers, body });
}

/** The same events, in binary frames with checksums. */
export const bedrock = {
  ...messages,
  route: /^\/model\/([^/]+)\/invoke-with-response-stream$/,
  type: "application/vnd.amazon.eventstream",
  stream: (...turn) => Buffer.concat(messages.events(...turn).map(frame)),
};

export const responses = {
  route: /^\/v1\/responses$/,
  valid: ({ text }) => !text?.format?.strict || (text.format.schema.type === "object" && isStrict(text.format.schema)),
  turns: (body) => body.input.filter(({ type }) => type?.endsWith("_call_output")).length,
  stream({ text, tool, input: args, refusal }, model, id) {
    const part = refusal ? { type: "refusal", refusal: "No." } : { type: "output_text", text, annotations: [] };
    const call =
      typeof args === "string"
        ? { type: "custom_tool_call", input: args }
        : { type: "function_call", arguments: JSON.stringify(args) };
    const items = [
      (text || refusal) && { id: `msg_${id}`, type: "message", role: "assistant", content: [part] },
      tool && { id, ...call, name: tool, call_id: id },
    ]
      .filter(Boolean)
      .map((item) => ({ ...item, status: "completed" }));
    const response = { id, object: "response", created_at: 1, model };
    const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
    const delta = {
      type: "response.output_text.delta",
      item_id: `msg_${id}`,
      output_index: 0,
      content_index: 0,
      delta: text,
    };
    return typed([
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      ...items.flatMap((item, output_index) => [
        { type: "response.output_item.added", output_index, item: item.content ? { ...item, content: [] } : item },
        ...(item.content && text ? [delta] : []),
        { type: "response.output_item.done", output_index, item },
      ]),
      { type: "response.completed", response: { ...response, status: "completed", output: items, usage } },
    ]);
  },
};

export const completions = {
  route: /^\/v1\/chat\/completions$/,
  turns: messages.turns,
  stream({ text, tool, input: args, refusal }, model, id, body) {
    const call = { index: 0, id, type: "function", function: { name: tool, arguments: JSON.stringify(args) } };
    const chunk = (more) => ({ id, object: "chat.completion.chunk", created: 1, model, ...more });
    const finish_reason = refusal ? "content_filter" : tool ? "tool_calls" : "stop";
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    const chunks = [
      { choices: [{ index: 0, delta: { role: "assistant", content: text, tool_calls: tool && [call] } }] },
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      ...(body.stream_options?.include_usage ? [{ choices: [], usage }] : []),
    ];
    return `${untyped(chunks.map(chunk))}data: [DONE]\n\n`;
  },
};

export const generateContent = {
  route: /^\/v1beta\/models\/([\w.-]+):streamGenerateContent\?alt=sse$/,
  turns: (body) => body.contents.filter(({ parts }) => parts.some((part) => part.functionResponse)).length,
  stream({ text, tool, input: args, refusal }, modelVersion) {
    const content = {
      role: "model",
      parts: [text && { text }, tool && { functionCall: { name: tool, args } }].filter(Boolean),
    };
    const usageMetadata = { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output };
    const candidate = refusal ? { finishReason: "SAFETY" } : { content, finishReason: "STOP" };
    return untyped([{ candidates: [candidate], usageMetadata, modelVersion }]);
  },
};
