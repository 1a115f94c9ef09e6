// GitHub's parser is made for bundlers: it imports JSON without the attribute that Node demands.
export const load = (url, context, next) =>
  next(url, url.endsWith(".json") ? { ...context, importAttributes: { type: "json" } } : context);
