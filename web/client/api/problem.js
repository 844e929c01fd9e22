/** A refusal by the API (RFC 9457). Its `message` is written for people, and its `code` for programs. */
export class Problem extends Error {
  /** @param {Pick<Api.ProblemDocument, "status" | "code" | "detail" | "errors">} document */
  constructor({ status, code, detail, errors = [] }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** @param {Response} response  @param {string} text its body, which a proxy may have written */
  static from(response, text) {
    if (response.headers.get("Content-Type")?.includes("problem+json")) return new Problem(JSON.parse(text));
    const detail = `The server could not do that (error ${response.status}). Try again in a moment.`;
    return new Problem({ status: response.status, code: "unexpected_answer", detail });
  }
}

/** @param {unknown} error  @param {string} code */
export const hasCode = (error, code) => error instanceof Problem && error.code === code;

/** Any failure in plain words. One that is not a refusal is a bug, so it also goes to the console.
 * @param {unknown} error */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return "Something went wrong. Reload the page, and try again.";
}
