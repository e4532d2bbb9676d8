// GitHub's own description of its REST API: it routes the requests, and checks them and their answers.
import fs from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";

let api = null;

function load() {
  const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
  // Ajv wants a `type` beside `nullable`.
  const description = JSON.parse(fs.readFileSync(file, "utf8"), (_, value) =>
    value?.nullable === true && !value.type ? { anyOf: [{ ...value, nullable: undefined }, { type: "null" }] } : value,
  );
  const operations = Object.entries(description.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), template })),
  );
  return { description, operations, ajv: new Ajv({ strict: false, validateFormats: false }), validators: new Map() };
}

export function findOperation(ids, method, pathname) {
  api ??= load();
  for (const operation of api.operations.filter((each) => each.method === method && ids.includes(each.operationId))) {
    const match = new RegExp(`^${operation.template.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(pathname);
    if (match)
      return {
        operation,
        params: Object.fromEntries(
          Object.entries(match.groups).map(([name, value]) => [name, decodeURIComponent(value)]),
        ),
      };
  }
  return null;
}

const resolved = (schema) =>
  schema?.$ref
    ? resolved(
        schema.$ref
          .split("/")
          .slice(1)
          .reduce((node, key) => node[key], api.description),
      )
    : schema;

/** Copies a schema with its references followed. */
function inlined(schema, trail = []) {
  if (schema === null || typeof schema !== "object") return schema;
  if (schema.$ref) return trail.includes(schema.$ref) ? {} : inlined(resolved(schema), [...trail, schema.$ref]);
  if (Array.isArray(schema)) return schema.map((item) => inlined(item, trail));
  return Object.fromEntries(
    Object.entries(schema)
      .filter(([key]) => key !== "discriminator")
      .map(([key, value]) => [key, inlined(value, trail)]),
  );
}

function mistakesIn(value, schema, label) {
  if (!api.validators.has(label)) api.validators.set(label, api.ajv.compile(inlined(schema)));
  const validate = api.validators.get(label);
  return validate(value) ? [] : [`${label}: ${api.ajv.errorsText(validate.errors)}`];
}

export function checkRequest(operation, body, query) {
  const schema = operation.requestBody?.content["application/json"].schema;
  const known = [
    ...(operation.parameters ?? []).map((parameter) => resolved(parameter).name),
    ...Object.keys(schema?.properties ?? {}),
  ];
  const unknown = Object.keys({ ...body, ...query }).filter((name) => !known.includes(name));
  return [
    ...unknown.map((name) => `${operation.operationId} takes no ${name}`),
    ...(schema ? mistakesIn(body, schema, `${operation.operationId} request`) : []),
  ];
}

/** The answer that the description asks for, with `fields` as the part that matters. */
export function checkedAnswer(operation, status, fields) {
  const response = resolved(operation.responses[status]);
  if (!response) return { body: fields, mistakes: [`${operation.operationId} never answers ${status}`] };
  const schema = response.content?.["application/json"]?.schema;
  const body = filled(schema, fields);
  return { body, mistakes: schema ? mistakesIn(body, schema, `${operation.operationId} ${status}`) : [] };
}

function filled(reference, value) {
  const schema = resolved(reference) ?? {};
  if (value === undefined && schema.nullable && !schema.enum) return null;
  const [variant] = schema.anyOf ?? schema.oneOf ?? schema.allOf ?? [];
  if (variant && !schema.properties) return filled(variant, value);
  if (schema.type === "array") return (value ?? []).map((item) => filled(schema.items, item));
  if (!schema.properties)
    return value ?? schema.enum?.[0] ?? { string: "", boolean: false, object: {} }[schema.type] ?? 0;
  const names = [...(schema.required ?? []), ...Object.keys(value ?? {})];
  return Object.fromEntries(names.map((name) => [name, filled(schema.properties[name], value?.[name])]));
}
