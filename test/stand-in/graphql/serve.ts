import { buildClientSchema, defaultFieldResolver, execute, parse, validate } from "graphql";
import { NotImplemented, Refusal } from "../http/errors.js";
import { jsonOf, Reply } from "../http/route.js";
import { MAX_NODES, possibleNodes } from "./connection.js";
import { rootNode } from "./nodes.js";

const ERROR_TYPES = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" };

let loading;
const loadSchema = () =>
  (loading ??= import("@octokit/graphql-schema").then(({ schema }) =>
    buildClientSchema(schema.json, { assumeValid: true }),
  ));

function fieldResolver(source, args, context, info) {
  if (!(info.fieldName in source)) throw new NotImplemented(`${info.parentType.name}.${info.fieldName}`);
  return defaultFieldResolver(source, args, context, info);
}

function run(schema, { github, by }, { query, variables, operationName }) {
  let document;
  try {
    document = parse(query);
  } catch (error) {
    return { errors: [error] };
  }
  const errors = validate(schema, document);
  if (errors.length > 0) return { errors };
  const nodes = possibleNodes(document, variables);
  if (nodes > MAX_NODES) {
    return { errors: [{ message: `This query requests up to ${nodes} possible nodes, over the limit of 500,000.` }] };
  }
  const rootValue = rootNode(github, by);
  return execute({ schema, document, rootValue, variableValues: variables, operationName, fieldResolver });
}

export async function serveGraphql(request) {
  if (!request.by) throw new Refusal(401, "This endpoint requires you to be authenticated.");
  const { data, errors } = await run(await loadSchema(), request, jsonOf(request));
  const shown = errors?.map(({ message, path, locations, originalError }) => {
    const expected = !path || (originalError instanceof Refusal && !(originalError instanceof NotImplemented));
    if (!expected) request.github.unknown.push(`POST /graphql: ${message}`);
    return { type: ERROR_TYPES[originalError?.status], message, path, locations };
  });
  return new Reply(200, { data, errors: shown });
}
